/** How the names start of the macros of features that the game never turns on. */
const ABSENT = [
  ...['USE_ANISOTROPY', 'USE_BATCHING', 'USE_CLEARCOAT', 'USE_DISPERSION', 'USE_IRIDESCENCE', 'USE_LIGHT_PROBES'],
  ...['USE_SHEEN', 'USE_TRANSMISSION', 'USE_REVERSED_DEPTH', 'USE_DISPLACEMENTMAP', 'USE_BUMPMAP', 'USE_THICKNESSMAP'],
  ...['NUM_RECT_AREA_', 'NUM_SPOT_LIGHT', 'NUM_POINT_LIGHT_SHADOWS', 'SHADOWMAP_TYPE_VSM', 'SHADOWMAP_TYPE_PCF_SOFT'],
];

/** A condition that asks for one of them, and offers no alternative. */
const NEVER = new RegExp(
  `^\\s*#(ifdef|if|elif)[ (]*(defined[ (]*)?(${ABSENT.join('|')})\\w*[ )]*(> 0[ )]*)?(&&[^|]*)?$`,
);

/** A condition that holds only for a point light with a shadow. */
const SHADOWED_POINT = /^\s*#if [^|!]*UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS[ )]*$/;

/** Empties the branches of a shader that its preprocessor would always skip. Their own directives stay. */
export function withoutDeadBranches(source: string): string {
  // How deep the line is in a dead branch.
  let depth = 0;
  const isKept = (line: string): boolean => {
    const directive = /^\s*#(if|el|endif)/.exec(line)?.[1];
    if (depth === 0 || (depth === 1 && directive && directive !== 'if')) {
      depth = NEVER.test(line) || SHADOWED_POINT.test(line) ? 1 : 0;
      return true;
    }
    depth += directive === 'if' ? 1 : directive === 'endif' ? -1 : 0;
    return false;
  };
  return source.split('\n').filter(isKept).join('\n');
}
