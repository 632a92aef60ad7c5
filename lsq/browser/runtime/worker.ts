// Hands each request to Python. It keeps no state, so the page may replace it at any time.

import type { PyodideAPI } from "pyodide";
import { Archives, fetchArchive, PARTS, partsOf } from "./archives.ts";
import { causeOf } from "./failures.ts";
import { fetchInterpreter } from "./interpreter.ts";
import { type Drawing, PULSE_MS, type Reply, type Request } from "./protocol.ts";
import { boot, bootFromSnapshot } from "./pyodide.ts";
import { provideFile } from "./site-files.ts";
import { findMemory, forgetSnapshots, keptInterpreter } from "./snapshot.ts";

// Tried in turn when an import misses. The standard library imports some modules only as it needs
// them, so the last resort is all of it.
const RESERVES = [PARTS, ["extras"], ["full"]];

// A worker is named after the first widget on its page.
const FIRST_WIDGET = self.name;

// Long enough for an edit that was waiting to be answered first.
const LOOK_AHEAD_MS = 200;

let isRunning = false;

interface Started {
  python: PyodideAPI;
  archives: Archives;
}

async function restore(): Promise<Started | undefined> {
  const memory = await findMemory();
  if (!memory) return;
  const parts = await Promise.all([keptInterpreter(), memory.arrayBuffer()]);
  const python = await bootFromSnapshot(...parts);
  return { python, archives: new Archives(Promise.resolve(python), PARTS) };
}

async function start(): Promise<Started> {
  // Snapshots are a private part of Pyodide, so a plain start takes over from any failure.
  const restored = await restore().catch(forgetSnapshots);
  if (restored) return restored;
  const interpreter = await fetchInterpreter();
  // Each download begins as the one before it ends, and arrives while that one is put to use.
  const library = interpreter.wasm.then(() => fetchArchive("library"));
  const python = boot(interpreter, library);
  const archives = new Archives(python);
  await Promise.all([python, library.then(() => archives.add(partsOf(FIRST_WIDGET)))]);
  return { python: await python, archives };
}

const started = start().then(({ python, archives }) => {
  const runner = python.pyimport("lsq.widgets.engine.runner");
  isRunning = true;
  return { python, archives, runner };
});
// A failure to start is reported in reply to the first request.
started.catch(() => {});

function decoded(bytes?: Uint8Array): string | undefined {
  return bytes && new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

async function respond(request: Request): Promise<Drawing> {
  const { python, archives, runner } = await started;
  const { widget, id, state, event, page } = request;
  await archives.add(partsOf(widget));
  try {
    const texts = [state, JSON.stringify(event), JSON.stringify(page)];
    const reply = runner.respond(widget, id, ...texts, (share: number) => postMessage(share));
    const bytes = runner.in_utf8(reply);
    const [next, html, effect, toStore, fragment, document, summary] = bytes.toJs().map(decoded);
    for (const proxy of [reply, bytes]) proxy.destroy();
    const work = document && { document, ...JSON.parse(summary) };
    return { state: next, html, effect: JSON.parse(effect), toStore, fragment, work };
  } catch (error) {
    const { type } = error as { type?: string };
    const reserve = type === "ModuleNotFoundError" && RESERVES.find((each) => archives.lacks(each));
    if (type === "FileNeededError") await provideFile(python, page.root);
    else if (reserve) await archives.add(reserve);
    else throw error;
    return respond(request);
  }
}

let lookingAhead: ReturnType<typeof setTimeout> | undefined;

/** The next page will want other widgets, so they are fetched before anything waits for them. */
function lookAhead() {
  lookingAhead ??= setTimeout(async () => {
    const { archives } = await started;
    for (const part of PARTS) await archives.add([part]).catch(() => {});
  }, LOOK_AHEAD_MS);
}

async function refusal(error: unknown): Promise<Reply> {
  const cause = causeOf(error);
  // The next worker starts afresh, in case the snapshot was at fault.
  if (cause === "bug") await forgetSnapshots();
  return { error: String(error), cause, isSound: isRunning && cause === "network" };
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  // Tells the page that a long wait is for a download, and not for a worker that has died.
  const pulse = setInterval(() => postMessage(null), PULSE_MS);
  const reply = await respond(data).catch(refusal);
  postMessage(reply);
  clearInterval(pulse);
  if (!("error" in reply)) lookAhead();
};
