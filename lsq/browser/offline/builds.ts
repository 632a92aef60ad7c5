// What the pages and the service worker know of a build. It mirrors lsq/site/runtime/offline.py.

export interface Build {
  stamp: string;
  /** The hash of each file, by its address within the site. */
  hashes: Record<string, string>;
  /** Files that are saved only once a reader has used them. */
  onUse: string[];
  /** The CDN's address and hash for each file that may come from there instead. */
  mirrored: Record<string, [address: string, hash: string]>;
}

/** A page's request that the site be saved for offline use. */
export interface Visit {
  stamp: string;
  savesData: boolean;
  hasPython: boolean;
}

/** What `mkdocs serve` gives in place of a stamp. */
export const PREVIEW = "preview";

/** Where the service worker keeps the site. Courses on one origin share its caches. */
export function siteCache(site: URL): string {
  return `lsq:${site.pathname}`;
}

/** Where runtime/snapshot.ts keeps Python's memory. */
export function snapshotCache(site: URL): string {
  return `lsq-snapshot:${site.pathname}`;
}

export function forgetSite(site: URL, registration?: ServiceWorkerRegistration): Promise<unknown> {
  const deletions = [siteCache(site), snapshotCache(site)].map((name) => caches.delete(name));
  return Promise.allSettled([registration?.unregister(), ...deletions]);
}

/** The stamp of the build that the host serves now: "" if it has none. Throws if it is down. */
export async function publishedStamp(site: string, signal?: AbortSignal): Promise<string> {
  const response = await fetch(`${site}lsq-build.txt`, { cache: "no-store", signal });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  const text = await response.text();
  return response.ok && /^\w+$/.test(text) ? text : "";
}
