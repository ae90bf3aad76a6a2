/** What the page, its worker and the service worker agree on. */

/** `fill` starts fetching the files that can wait, and `rest` stops that. */
export type Order = "fill" | "rest" | "take over";

/** A site has one cache, which all its versions share. Other sites may stand on the same host. */
export function cacheName(site: URL): string {
  return `fossoyeur ${site.pathname}`;
}

/** Each open tab holds the lock of its version, which keeps that version's files in the cache. */
export function lockName(site: URL, version: string): string {
  return `${cacheName(site)} ${version}`;
}
