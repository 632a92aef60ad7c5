// Gets the interpreter from the CDN or the site's own copy, compiling it as it arrives.

import type { PyodideConfig } from "pyodide";
import { type Body, download, fromSite, type Options, type Read, unpacked } from "./download.ts";
import { blame, Failure } from "./failures.ts";
import type { Runtime } from "./protocol.ts";

declare const RUNTIME: Runtime;

export interface Interpreter {
  createPyodideModule: PyodideConfig["createPyodideModule"];
  /** Still on its way, so that the script can be run meanwhile. */
  wasm: Promise<WebAssembly.Module>;
}

export const SCRIPT = { name: "pyodide.asm.mjs", type: "text/javascript" };
export const WASM = { name: "pyodide.asm.wasm", type: "application/wasm" };

type Source = <T>(name: string, read: Read<T>, options?: Options) => Promise<T>;

export const ownCopy: Source = (name, read, options) =>
  fromSite(`${RUNTIME.local}${name}.bin`, unpacked(read), options);

export const cdnCopy: Source = (name, read, options) =>
  download(RUNTIME.cdn + name, async (body) => {
    const [first, second] = body.tee();
    const verified = verify(second, RUNTIME.hashes[name]);
    // A file that is not ours is the network's fault, whatever reading it said.
    const [result] = await Promise.all([read(first).finally(() => verified), verified]);
    return result;
  }, options);

/** School filters often block CDNs. The site's copy joins in if the CDN fails or only pauses. */
async function eitherCopy<T>(name: string, read: Read<T>): Promise<T> {
  const race = new AbortController();
  const { signal } = race;
  let onPause!: () => void;
  const paused = new Promise<void>((resolve) => onPause = resolve);
  const cdn = cdnCopy(name, read, { signal, onPause });
  cdn.catch(onPause);
  const own = paused.then(() => ownCopy(name, read, { signal }));
  try {
    return await Promise.any([cdn, own]);
  } catch {
    return own;
  } finally {
    race.abort();
  }
}

const usualCopy: Source = RUNTIME.cdn ? eitherCopy : ownCopy;

export function fetchFile({ name, type }: typeof SCRIPT, source = usualCopy, options?: Options) {
  return source(name, (body) => typed(body, type).blob(), options);
}

export async function fetchInterpreter(
  source = usualCopy,
  cache?: RequestCache,
): Promise<Interpreter> {
  if (!globalThis.WebAssembly) throw new Failure("browser", "No WebAssembly");
  const options = cache && { cache };
  const file = fetchFile(SCRIPT, source, options);
  const wasm = source(WASM.name, compile, options);
  // Whoever needs it hears of its failure.
  wasm.catch(() => {});
  const script = await withAddress(
    await file,
    (address) => import(address).catch(blame("browser")),
  );
  return { createPyodideModule: script.default, wasm };
}

function compile(body: Body): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(typed(body, WASM.type)).catch((error) =>
    blame(error instanceof WebAssembly.CompileError ? "browser" : "network")(error)
  );
}

// The type is ours to give, because some hosts send the wrong one.
function typed(body: Body, type: string): Response {
  return new Response(body, { headers: { "content-type": type } });
}

// Another host's code runs only if it is the same as ours. Unlike crypto.subtle, this works over
// plain HTTP. It cannot go on the download itself, which it would stop from streaming.
async function verify(body: Body, integrity: string) {
  await withAddress(await new Response(body).blob(), (address) => fetch(address, { integrity }));
}

async function withAddress<T>(file: Blob, use: (address: string) => Promise<T>): Promise<T> {
  const address = URL.createObjectURL(file);
  try {
    return await use(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}
