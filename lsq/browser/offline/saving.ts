// Asks the service worker to save the site, once that cannot slow the page down.

import { SITE } from "../site.ts";
import type { Visit } from "./builds.ts";
import { STAMP } from "./updates.ts";

// Long enough to stay out of the way of the reader's first edits.
const PAUSE_MS = 2500;
const CHECK_MS = 250;

export async function saveForOffline() {
  // Someone who meets one lab inside another site has not asked for the whole course.
  if (!STAMP || top !== self || document.querySelector("meta[name=lsq-online-only]")) return;
  while (isStarting()) await wait(CHECK_MS);
  await wait(PAUSE_MS);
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
    const registration = await navigator.serviceWorker.register(`${SITE}lsq-offline.js`);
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
