// What a return visit starts from: the interpreter unpacked, and its memory after a rehearsal.
// snapshot-worker.ts makes it apart from the page's Python, so it never holds a reader's data.

import { snapshotCache } from "../offline/builds.ts";
import { SITE } from "../site.ts";
import { addressOf } from "./archives.ts";
import { fetchFile, type Interpreter, SCRIPT, WASM } from "./interpreter.ts";

const CACHE = snapshotCache(SITE);

/** The host has no such file. The service worker answers for it, from the snapshot's cache. */
function addressFor(name: string): string {
  return new URL(name, addressOf("library")).href;
}

const MEMORY = addressFor("memory");

// There are no caches over plain HTTP or with storage blocked, and Python then starts afresh.
export async function findMemory(): Promise<Response | undefined> {
  return await globalThis.caches?.match(MEMORY, { cacheName: CACHE }).catch(() => undefined);
}

/** This comes last, so a snapshot with its memory is whole. */
export async function keepMemory(memory: Uint8Array<ArrayBuffer>) {
  await (await caches.open(CACHE)).put(MEMORY, new Response(memory));
}

export async function keepInterpreter() {
  const cache = await caches.open(CACHE);
  for (const file of [SCRIPT, WASM]) {
    await cache.put(addressFor(file.name), new Response(await fetchFile(file)));
  }
}

/** A browser saves the code that it has optimised only for a response straight from a fetch. */
export async function keptInterpreter(): Promise<Interpreter> {
  const wasm = WebAssembly.compileStreaming(fetch(addressFor(WASM.name)));
  // Whoever needs it hears of its failure.
  wasm.catch(() => {});
  const script = await import(addressFor(SCRIPT.name));
  return { createPyodideModule: script.default, wasm };
}

export async function forgetSnapshots() {
  await globalThis.caches?.delete(CACHE).catch(() => {});
}
