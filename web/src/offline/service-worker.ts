/// <reference lib="webworker" />
/**
 * Serves one version of the site from the cache, where each file is kept under its hash. So a tab
 * of an older version still finds its own files, and an update fetches only those that changed.
 */

import { cacheName, lockName, type Order } from "./protocol";

/** When a file is fetched: with the service worker, while the player lingers, or on request. */
type Need = "first" | "later" | "asked";

interface SiteFile {
  path: string;
  /** The start of its SHA-256. */
  hash: string;
  need: Need;
}

declare const self: ServiceWorkerGlobalScope;
/** web/site/offline.py writes this in front of the script. */
declare const SITE: { version: string; files: SiteFile[] };

const PAGE = "index.html";
const ROOT = new URL(".", self.location.href);
const FILES = new Map(SITE.files.map((file) => [file.path, file]));

let filling: AbortController | undefined;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const order = event.data as Order;
  if (order === "take over") event.waitUntil(self.skipWaiting());
  else if (order === "rest") filling?.abort();
  else if (!filling) event.waitUntil(fill());
});

self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(ROOT.href)) return;
  const path = pathOf(event.request.url) || PAGE;
  const file = FILES.get(path);
  if (isAsset(path)) event.respondWith(asset(event.request));
  else if (file) event.respondWith(kept(file).catch(() => fetch(event.request)));
  if (path === PAGE) event.waitUntil(dropOldFiles());
});

function pathOf(address: string): string {
  return new URL(address).pathname.slice(ROOT.pathname.length);
}

/** An asset has a hash in its name. */
function isAsset(path: string): boolean {
  return path.startsWith("assets/");
}

function keyOf(file: SiteFile): string {
  return new URL(isAsset(file.path) ? file.path : `${file.path}?${file.hash}`, ROOT).href;
}

function openCache(): Promise<Cache> {
  return caches.open(cacheName(ROOT));
}

/** An update must leave offline whatever was, so it brings the new edition of each such file. */
async function install(): Promise<void> {
  const stem = (path: string) => path.replace(/-\w+\.bin$/, "");
  const had = new Set((await (await openCache()).keys()).map(({ url }) => stem(pathOf(url))));
  const wanted = SITE.files.filter((file) => file.need === "first" || had.has(stem(file.path)));
  await Promise.all(wanted.map((file) => kept(file)));
}

async function fill(): Promise<void> {
  filling = new AbortController();
  try {
    for (const file of SITE.files) if (file.need !== "asked") await kept(file, filling.signal);
  } catch {
    // A game has begun, or the network has gone. The page will ask again.
  } finally {
    filling = undefined;
  }
}

/** One that is not in the cache is a part of Python, which the worker stores once it is whole. */
async function asset(request: Request): Promise<Response> {
  const stored = await caches.match(request.url, { cacheName: cacheName(ROOT), ignoreVary: true });
  const response = stored ?? (await fetch(request));
  // The host has moved on to another version.
  if (response.status === 404) self.registration.update().catch(() => {});
  return response;
}

/** The file from the cache, into which it is first fetched if need be. */
async function kept(file: SiteFile, signal?: AbortSignal): Promise<Response> {
  const cache = await openCache();
  const stored = await cache.match(keyOf(file));
  if (stored) return stored;
  const response = await checked(file, { signal, cache: "force-cache" }).catch(() =>
    checked(file, { signal, cache: "reload" }),
  );
  await cache.put(keyOf(file), response.clone());
  return response;
}

/** A host in the middle of an upload may give a file of another version, or an error page. */
async function checked(file: SiteFile, options: RequestInit): Promise<Response> {
  const response = await fetch(keyOf(file), options);
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await isGenuine(file, bytes))) throw new Error(`${file.path} is wrong`);
  // A new response, because a page may not be answered with one that was redirected.
  const type = response.headers.get("Content-Type");
  return new Response(bytes, { headers: type ? { "Content-Type": type } : {} });
}

/** Some hosts add to every page that they serve, so a page's hash proves nothing. */
async function isGenuine(file: SiteFile, bytes: ArrayBuffer): Promise<boolean> {
  if (file.path === PAGE) return new TextDecoder().decode(bytes).includes(SITE.version);
  if (file.path.endsWith(".html")) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(file.hash);
}

/** Only when no tab runs another version, and no other is on its way. */
async function dropOldFiles(): Promise<void> {
  const cache = await openCache();
  const stored = await cache.keys();
  const { held = [] } = await navigator.locks.query();
  const inUse = held.filter(({ name }) => name?.startsWith(lockName(ROOT, "")));
  const isAlone = inUse.every(({ name }) => name === lockName(ROOT, SITE.version));
  if (!isAlone || self.registration.installing || self.registration.waiting) return;
  const current = new Set(SITE.files.map(keyOf));
  await Promise.all(stored.filter(({ url }) => !current.has(url)).map((key) => cache.delete(key)));
}
