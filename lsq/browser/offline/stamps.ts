// Whether the page on screen is the one that the host serves now.

import { publishedStamp } from "./builds.ts";

export function stampOfPage(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=lsq-build]")?.content;
}

export function isOnlineOnly(): boolean {
  return Boolean(document.querySelector("meta[name=lsq-online-only]"));
}

export async function isOutdated(site: string, stamp?: string): Promise<boolean> {
  const published = await publishedStamp(site).catch(() => "");
  return Boolean(stamp && published) && published !== stamp;
}

export function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload";
}

/** A page may come from the browser's cache after a redeploy has removed its scripts. */
export function reloadIfCodeHasGone(site: string) {
  addEventListener("load", async () => {
    if (customElements.get("lsq-widget") || wasReloaded()) return;
    if (await isOutdated(site, stampOfPage())) location.reload();
  });
}
