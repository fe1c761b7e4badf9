declare module 'subset-font' {
  /** The result has the format of `font`. */
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { keepFeatures: string[]; noHinting: boolean },
  ): Promise<Buffer>;
}
