// The service worker's copy of the site. Only files that match the build get into it.

import { type Build, siteCache, snapshotCache, type Visit } from "./builds.ts";

declare const BUILD: Build;

export const SITE = new URL(".", location.href);

const CACHE = siteCache(SITE);
const HASH_HEADER = "lsq-hash";
const DOWNLOADS_AT_ONCE = 3;
const CDN_PATIENCE_MS = 30_000;
// A file on the CDN has its whole address for a path.
const CDN_HASHES = Object.fromEntries(Object.values(BUILD.mirrored));
const HASHES = { ...BUILD.hashes, ...CDN_HASHES };

export function isBuilt(path: string): boolean {
  return Object.hasOwn(HASHES, path);
}

function isOnCdn(path: string): boolean {
  return Object.hasOwn(CDN_HASHES, path);
}

/** Whether a changed file gets a new address, as the runtime's and the theme's scripts do. */
export function isImmutable(path: string): boolean {
  return isOnCdn(path) || /^assets\/(lsq\/|.*\.[0-9a-f]{8}\.min\.)/.test(path);
}

/** A file's address within the site, if it has one. */
export function pathOf(address: string): string | undefined {
  const [file] = address.split(/[?#]/);
  if (isOnCdn(file)) return file;
  if (!file.startsWith(SITE.href)) return undefined;
  return decodeURIComponent(file.slice(SITE.href.length)).replace(/(^|\/)index\.html$/, "$1");
}

function addressOf(path: string): string {
  return isOnCdn(path) ? path : SITE + path.split("/").map(encodeURIComponent).join("/");
}

function isPage(path: string): boolean {
  return nameOf(path) === "" || path.endsWith(".html");
}

export async function savedCopy(path: string): Promise<Response | undefined> {
  const within = (cacheName: string) =>
    caches.match(addressOf(path), { cacheName }).catch(() => undefined);
  return await within(CACHE) ?? (isBuilt(path) ? undefined : within(snapshotCache(SITE)));
}

export function isCurrent(path: string, copy?: Response): boolean {
  return copy?.headers.get(HASH_HEADER) === HASHES[path];
}

async function isSaved(path: string): Promise<boolean> {
  return isCurrent(path, await savedCopy(path));
}

export async function hasOwnCopyOf(cdnFile: string): Promise<boolean> {
  const own = Object.keys(BUILD.mirrored).find((path) => BUILD.mirrored[path][0] === cdnFile);
  return own !== undefined && await isSaved(own);
}

/** A worker still serves its open tabs after the copy is removed, and must not begin another. */
export async function addToCopy(path: string, response: Response) {
  if (await caches.has(CACHE)) await save(path, response);
}

/** Throws on a block page, a cut-off file, another build's file or a full disk. */
async function save(path: string, response: Response) {
  const hash = HASHES[path];
  const body = await response.arrayBuffer();
  // Some hosts add to the pages that they serve, so a page is known by its stamp.
  const isIntact = await hashOf(body) === hash ||
    (isPage(path) && new TextDecoder().decode(body).includes(BUILD.stamp));
  if (!response.ok || !isIntact) throw new Error(`${path} is not the file that was built`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  headers.set(HASH_HEADER, hash);
  await (await caches.open(CACHE)).put(addressOf(path), new Response(body, { headers }));
}

async function hashOf(body: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Save whatever is missing. The answer is whether every page now works offline. */
export async function saveSite(visit: Visit): Promise<boolean> {
  const paths = Object.keys(BUILD.hashes);
  // What a reader used in an earlier build, they will want in this one.
  const used = new Set((await savedAddresses()).map(decodeURIComponent).map(nameOf));
  const isWanted = (path: string) =>
    !visit.savesData && (!BUILD.onUse.includes(path) || used.has(nameOf(path)));

  async function saveAll(group: string[]): Promise<string[]> {
    const waiting = group.values(), missing: string[] = [];
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
      for (const path of waiting) {
        if (!await obtain(path, isWanted(path), visit) && isWanted(path)) missing.push(path);
      }
    }));
    return missing;
  }

  // Code comes first, so an earlier build's page is replaced only by one that can run.
  if ((await saveAll(paths.filter(isImmutable))).length) return false;
  return !(await saveAll(paths.filter((path) => !isImmutable(path)))).some(isPage);
}

async function obtain(path: string, mayDownload: boolean, visit: Visit): Promise<boolean> {
  const [cdn] = BUILD.mirrored[path] ?? [];
  if (await isSaved(path) || (cdn && await isSaved(cdn))) return true;
  const from = (file: string, options: RequestInit) =>
    fetch(addressOf(file), { priority: "low", referrerPolicy: "no-referrer", ...options })
      .then((response) => save(file, response)).then(() => true, () => false);

  if (await from(path, { cache: "only-if-cached", mode: "same-origin" })) return true;
  // If Python is running and did not come from the site, the browser holds the CDN's copy.
  if (cdn && (mayDownload || visit.hasPython)) {
    const signal = AbortSignal.timeout(CDN_PATIENCE_MS);
    if (await from(cdn, { cache: "force-cache", signal })) return true;
  }
  return mayDownload && from(path, { cache: "reload" });
}

export async function forgetEarlierBuilds() {
  const cache = await caches.open(CACHE);
  for (const address of await savedAddresses()) {
    const path = pathOf(address);
    if (path === undefined || !await isSaved(path)) await cache.delete(address);
  }
}

async function savedAddresses(): Promise<string[]> {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
