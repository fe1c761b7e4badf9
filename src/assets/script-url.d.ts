/** See `tools/release/script-urls.ts`. */
declare module '*?script-url' {
  const url: string;
  export default url;
}
