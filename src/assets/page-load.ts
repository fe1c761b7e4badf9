/** A stylesheet that is asked for any sooner holds back the page's `load`, and that of a page which embeds it. */
export async function pageLoaded(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
}
