// Has the site saved for offline use, or its saved copy removed, once that cannot slow the page.

import { SITE } from "../site.ts";
import { forgetSite, type Visit } from "./builds.ts";
import { isOnlineOnly } from "./stamps.ts";
import { STAMP } from "./updates.ts";

// Long enough to stay out of the way of the reader's first edits.
const PAUSE_MS = 2500;
const CHECK_MS = 250;
const SERVICE_WORKER = `${SITE}lsq-offline.js`;

export async function saveForOffline() {
  // Someone who meets one lab inside another site has not asked for the whole course.
  if (!STAMP || top !== self) return;
  while (isStarting()) await wait(CHECK_MS);
  await wait(PAUSE_MS);
  if (isOnlineOnly()) return removeSavedCopy();
  addEventListener("online", () => requestSaving(STAMP!));
  await requestSaving(STAMP);
}

function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function hasPython(): boolean {
  return document.querySelector("[data-status=live]") !== null;
}

function isStarting(): boolean {
  const isWaiting = document.querySelector("[data-status=loading]") && !hasPython();
  return isWaiting || document.readyState !== "complete";
}

async function removeSavedCopy() {
  try {
    const registrations = await navigator.serviceWorker.getRegistrations();
    const ours = registrations.find(({ active }) => active?.scriptURL === SERVICE_WORKER);
    await forgetSite(SITE, ours);
  } catch {
    // Where service workers are not allowed, nothing was saved.
  }
}

/** See runtime/snapshot.ts. It is large, so only a browser that keeps the site keeps one. */
function makeSnapshot() {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => false;
  worker.onmessage = ({ data }) => document.documentElement.toggleAttribute("data-snapshot", data);
}

async function requestSaving(stamp: string) {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  const visit: Visit = { stamp, savesData: !!connection?.saveData, hasPython: hasPython() };
  try {
    const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    if (registration.active) await registration.update();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      document.documentElement.dataset.offline = data;
      if (data === "ready") makeSnapshot();
    };
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    newest?.postMessage(visit, [port2]);
  } catch {
    // Plain HTTP and blocked storage allow no service worker, and nothing else needs one.
  }
}
