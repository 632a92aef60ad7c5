// "Will it work here?": tries what the site needs, in this browser and on this network.
// The page holds the words. Each <output data-check> in it names one of these checks.

import { isOnlineOnly, stampOfPage } from "../offline/stamps.ts";
import { addressOf, fetchArchive, PARTS } from "../runtime/archives.ts";
import { causeOf } from "../runtime/failures.ts";
import { cdnCopy, fetchInterpreter, ownCopy } from "../runtime/interpreter.ts";
import type { Runtime } from "../runtime/protocol.ts";
import { SITE } from "../site.ts";

declare const RUNTIME: Runtime;

const NOT_USED = Symbol();
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
const NEWEST_STYLES = ["selector(:has(a))", "zoom: 1"];
const POLL_MS = 100;
const PATIENCE_MS = 30_000;
// Past every cache and saved copy, to test the network itself.
const AFRESH = "no-store";

// A check fails by throwing.
const CHECKS: Record<string, () => unknown> = {
  python: startsPython,
  browser: isModernEnough,
  cdn: () => RUNTIME.cdn ? compiles(cdnCopy) : NOT_USED,
  site: () =>
    Promise.all([
      compiles(ownCopy),
      archives("library", ...PARTS),
      scripts("main.js", "worker.js"),
    ]),
  extras: () => archives("extras"),
  cells: () => Promise.all([archives("cells", "full"), scripts("editor.js", "program-worker.js")]),
  storage() {
    localStorage.setItem("lsq-check-up", "1");
    localStorage.removeItem("lsq-check-up");
  },
  async offline() {
    if (!stampOfPage() || isOnlineOnly()) return NOT_USED;
    await Promise.all([navigator.serviceWorker.getRegistration(), caches.keys()]);
    await scripts(`${SITE}lsq-offline.js`);
  },
};

/** Its message is the address that school IT would have to allow. */
class Blocked extends Error {}

function naming(address: string) {
  return (error: unknown) => {
    throw causeOf(error) === "browser"
      ? error
      : new Blocked(new URL(address, import.meta.url).href);
  };
}

export async function runChecks(root: Element) {
  root.ariaBusy = "true";
  root.querySelector(".lsq-cause")!.replaceChildren();
  await Promise.all([...root.querySelectorAll("output")].map(runCheck));
  root.ariaBusy = null;
}

async function runCheck(output: HTMLOutputElement) {
  const say = (words: string, mark?: string) => {
    output.value = words;
    if (mark) output.dataset.mark = mark;
    else delete output.dataset.mark;
  };
  say("Trying…");
  try {
    if (await CHECKS[output.dataset.check!]() === NOT_USED) say("Not used");
    else say("Yes", "right");
  } catch (error) {
    // A download that this browser cannot unpack or run says nothing about the network.
    if (causeOf(error) === "browser") say("Cannot tell");
    else say("No", "wrong");
    if (error instanceof Blocked) {
      output.append(Object.assign(document.createElement("small"), { textContent: error.message }));
    }
  }
}

async function compiles(source: typeof ownCopy) {
  const folder = source === ownCopy ? RUNTIME.local : RUNTIME.cdn!;
  await fetchInterpreter(source, AFRESH).then(({ wasm }) => wasm).catch(naming(folder));
}

function archives(...names: string[]): Promise<unknown> {
  return Promise.all(
    names.map((name) => fetchArchive(name, AFRESH).catch(naming(addressOf(name).href))),
  );
}

function scripts(...addresses: string[]): Promise<unknown> {
  return Promise.all(addresses.map((address) => fetchScript(address).catch(naming(address))));
}

/** A browser runs only what is served as a script, which a block page is not. */
async function fetchScript(address: string) {
  const options = { cache: AFRESH, signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const response = await fetch(new URL(address, import.meta.url), options);
  const isScript = response.headers.get("content-type")?.includes("javascript");
  if (!response.ok || !isScript || !await response.text()) throw new Error("It is not a script");
}

async function isModernEnough() {
  await WebAssembly.instantiate(EMPTY_MODULE);
  new DecompressionStream("gzip");
  if (!NEWEST_STYLES.every((style) => CSS.supports(style))) throw new Error("Styles are missing");
}

/** The page's own widget goes live only once Python has drawn it. */
async function startsPython() {
  const widget = document.querySelector<HTMLElement>("lsq-widget")!;
  if (widget.dataset.status === "failed") {
    widget.querySelector<HTMLElement>("[name=retry]")!.click();
  }
  while (widget.dataset.status === "loading") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  const isLive = widget.dataset.status === "live";
  const cause = isLive ? "" : widget.querySelector(".lsq-cause")?.textContent ?? "";
  document.querySelector(".lsq-check-up .lsq-cause")?.replaceChildren(cause);
  if (!isLive) throw new Error("Python did not start");
}
