// Keeps a tab's code and its page from the same build, with or without a service worker.

import { SITE } from "../site.ts";
import { isOutdated, stampOfPage, wasReloaded } from "./stamps.ts";

/** The build that this code came with. A preview has none, because it reloads itself. */
export const STAMP = stampOfPage();

/** Instant navigation swaps the page and keeps the code, so it can bring in another build's. */
export function isForeignPage(): boolean {
  return stampOfPage() !== STAMP;
}

export function watchForUpdates() {
  if (!STAMP) return;
  new MutationObserver(() => isForeignPage() && location.reload())
    .observe(document.head, { childList: true });
  new MutationObserver((changes) => changes.forEach(({ target }) => explain(target as HTMLElement)))
    .observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
  replaceStalePage();
}

// A browser may show a page from its cache without asking the host.
async function replaceStalePage() {
  if (wasReloaded()) return;
  let isInUse = false;
  for (const type of ["input", "pointerdown", "keydown"]) {
    addEventListener(type, () => isInUse = true, { capture: true, once: true });
  }
  if (await isOutdated(SITE.href, STAMP) && !isInUse) location.reload();
}

// A redeploy removes files that an open tab may still need, and then trying again cannot help.
async function explain(widget: HTMLElement) {
  if (widget.dataset.status !== "failed" || !await isOutdated(SITE.href, STAMP)) return;
  widget.querySelector(".lsq-when-failed")?.replaceChildren(
    "This site has been updated since you opened the page. " +
      "Copy anything that you want to keep, then reload the page.",
  );
}
