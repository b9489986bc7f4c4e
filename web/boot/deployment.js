// The deployment that this page or worker belongs to, and the cache in which sw.js keeps it.

export const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

const described = globalThis.document?.getElementById("deployment").textContent;
/** A worker is told it in its address. */
export const version = described ? JSON.parse(described).version : location.search.slice(1);

export const cacheName = `grandtour:${urlOf(".")}:${version}`;

/** The saved file, or nothing. Plain http and some private windows have no caches. */
export const saved = async (path) =>
  globalThis.caches?.match(urlOf(path), { cacheName }).catch(() => undefined);

/** The address of a file that is wanted after the start, when the site may have been updated. */
export async function lateUrlOf(path) {
  if (!(navigator.serviceWorker?.controller && (await saved(path)))) {
    const newest = await fetch(urlOf("sw.js"), { cache: "no-cache" }).catch(() => null);
    if (newest?.ok && !(await newest.text()).includes(version)) {
      throw new Error("The site has been updated. Reload the page to go on.");
    }
  }
  return urlOf(`${path}?${version}`); // by which sw.js knows the cache to look in
}
