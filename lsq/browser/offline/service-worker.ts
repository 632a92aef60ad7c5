// Serves the saved site for as long as the host has no newer one, or cannot be reached.

import { type Build, forgetSite, PREVIEW, publishedStamp, type Visit } from "./builds.ts";
import * as files from "./saved-files.ts";

declare const BUILD: Build;

// TypeScript cannot load the types of a page and of a service worker together.
type Extendable = { waitUntil(work: Promise<unknown>): void };
type Fetching = Extendable & { request: Request; respondWith(response: Promise<Response>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(): void;
  onactivate(event: Extendable): void;
  onmessage(event: Extendable & MessageEvent<Visit>): void;
  onfetch(event: Fetching): void;
};

const HOST_PATIENCE_MS = 1500;
// Following a link is no navigation, and asking the host for each one would slow it down.
const ANSWER_LIFE_MS = 30_000;
const NOT_SAVED =
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>You are offline</title><body style="font: 1.1rem/1.5 system-ui; margin: 2rem">
<h1>You are offline</h1><p>This page is not saved on this device. Connect, then reload it.`;

type Host = "same" | "changed" | "unreachable";

let asked: { at: number; answer: Promise<Host> } | undefined;
let saving: Promise<unknown> = Promise.resolve();
let isRetired = false;

// Each page names its own build's code, so taking over from an earlier worker is always safe.
self.oninstall = () => self.skipWaiting();
self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onmessage = (event) => {
  const { data: visit, ports: [page] } = event;
  saving = saving.then(() => saveSite(visit)).catch(() => false).then((isSaved) => {
    page.postMessage(isSaved && !visit.savesData ? "ready" : "partial");
  });
  event.waitUntil(saving);
};

self.onfetch = (event) => {
  const { url, method, mode, headers, cache } = event.request;
  const path = files.pathOf(url);
  if (isRetired || path === undefined || method !== "GET" || headers.has("range")) return;
  // "Will it work here?" must meet the real network.
  if (cache === "no-store") return;
  if (mode === "navigate" && Object.hasOwn(BUILD.hashes, `${path}/`)) {
    // The host would add the slash, but it may be out of reach.
    const page = new URL(url);
    page.pathname += "/";
    return event.respondWith(Promise.resolve(Response.redirect(page)));
  }
  // Anything else is not this course's, though it may be a course nested under this one.
  if (!files.isBuilt(path) && !files.isImmutable(path)) return;
  if (mode === "navigate") asked = { at: Date.now(), answer: askHost() };
  event.respondWith(respond(event, path));
};

async function saveSite(visit: Visit): Promise<boolean> {
  if (!await files.saveSite(visit)) return false;
  // A tab may still be running an earlier build, whose files the host no longer has.
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(files.SITE.href));
  if (ours.length <= 1 && visit.stamp === BUILD.stamp) await files.forgetEarlierBuilds();
  return true;
}

async function askHost(): Promise<Host> {
  const patience = AbortSignal.timeout(HOST_PATIENCE_MS);
  const stamp = await publishedStamp(files.SITE.href, patience).catch(() => null);
  if (stamp === null) return "unreachable";
  if (stamp === PREVIEW) {
    isRetired = true;
    await forgetSite(files.SITE, self.registration);
  }
  return stamp === BUILD.stamp ? "same" : "changed";
}

async function respond(event: Fetching, path: string): Promise<Response> {
  const { request } = event;
  const copy = await files.savedCopy(path);
  const isImmutable = files.isImmutable(path);
  if (copy && (isImmutable || await isFitToServe(path, copy))) return copy;
  // There is no need to wait for the CDN when the site's own copy is here.
  if (await files.hasOwnCopyOf(path)) return Response.error();
  try {
    const response = await fetch(request, isImmutable ? undefined : { cache: "no-cache" });
    if (response.ok && files.isBuilt(path)) {
      event.waitUntil(files.addToCopy(path, response.clone()).catch(() => {}));
    }
    return response.status >= 500 && copy ? copy : response;
  } catch {
    if (copy || request.mode !== "navigate") return copy ?? Response.error();
    return new Response(NOT_SAVED, { status: 503, headers: { "content-type": "text/html" } });
  }
}

async function isFitToServe(path: string, copy: Response): Promise<boolean> {
  const at = Date.now();
  if (!asked || at - asked.at > ANSWER_LIFE_MS) asked = { at, answer: askHost() };
  const answer = await asked.answer;
  return answer === "unreachable" || (answer === "same" && files.isCurrent(path, copy));
}
