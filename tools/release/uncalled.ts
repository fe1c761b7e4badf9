/** Functions of three's shaders that only features which the game never turns on would call. */
export const UNCALLED = [
  ...['LTC_Uv', 'LTC_ClippedSphereFormFactor', 'LTC_EdgeVectorFormFactor', 'LTC_Evaluate'],
  ...['IBLSheenBRDF', 'Schlick_to_F0', 'getSpotAttenuation'],
  ...['texture2DDistribution', 'VSMShadow', 'cubeToUV', 'getPointShadow'],
  ...['pack2HalfToRGBA', 'unpackRGBATo2Half', 'packNormalToRGB', 'unpackRGBToNormal'],
  ...['unpackRGBToDepth', 'unpackRGToDepth'],
  ...['viewZToOrthographicDepth', 'orthographicDepthToViewZ', 'viewZToPerspectiveDepth', 'perspectiveDepthToViewZ'],
  ...['LinearToneMapping', 'ReinhardToneMapping', 'CineonToneMapping'],
];

/** three closes a function with a brace as far in as its first line. */
const DEFINITION = new RegExp(`^(\\t*)(?:float|vec\\d) (?:${UNCALLED.join('|')})\\(.*\\{\\s*$[^]*?^\\1\\}`, 'gm');

export const withoutUncalled = (source: string): string => source.replace(DEFINITION, '');
