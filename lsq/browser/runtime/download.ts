// Fetches a file, giving up on a host that has gone quiet but never on a slow one.

import { blame, causeOf, Failure } from "./failures.ts";

const PAUSE_MS = 1500;
const PATIENCE_MS = 30_000;

export type Body = ReadableStream<Uint8Array<ArrayBuffer>>;
export type Read<T> = (body: Body) => Promise<T>;

export interface Options {
  cache?: RequestCache;
  signal?: AbortSignal;
  /** Called when the bytes stop for a moment. The download goes on. */
  onPause?: () => void;
}

class Stalled extends Failure {}

export async function download<T>(address: string, read: Read<T>, options: Options = {}) {
  const { cache, signal, onPause = () => {} } = options;
  const abort = new AbortController();
  let timers: ReturnType<typeof setTimeout>[] = [];
  const stopWaiting = () => timers.forEach(clearTimeout);
  const giveUp = () => abort.abort(new Stalled("network", `${address}: no bytes came`));

  function keepWaiting() {
    stopWaiting();
    timers = [setTimeout(onPause, PAUSE_MS), setTimeout(giveUp, PATIENCE_MS)];
  }

  signal?.addEventListener("abort", () => abort.abort());
  keepWaiting();
  try {
    const url = new URL(address, import.meta.url);
    const response = await fetch(url, {
      signal: abort.signal,
      cache,
      referrerPolicy: "no-referrer",
    });
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
    const watch = new TransformStream({
      transform(chunk, output) {
        keepWaiting();
        output.enqueue(chunk);
      },
      flush: stopWaiting,
    });
    return await read(response.body.pipeThrough(watch));
  } catch (error) {
    return blame("network")(abort.signal.reason ?? error);
  } finally {
    stopWaiting();
    abort.abort();
  }
}

/** The second try goes past the browser's cache, which may have kept a block page. */
export function fromSite<T>(address: string, read: Read<T>, options: Options = {}): Promise<T> {
  return download(address, read, options).catch((error) => {
    const isFinal = error instanceof Stalled || causeOf(error) !== "network";
    if (isFinal || options.signal?.aborted) throw error;
    return download(address, read, { cache: "reload", ...options });
  });
}

export function asBytes(body: Body): Promise<Uint8Array<ArrayBuffer>> {
  return new Response(body).arrayBuffer().then((bytes) => new Uint8Array(bytes));
}

/** Unpacking also checks the file, so a block page or a cut-off download is an error. */
export function unpacked<T>(read: Read<T>): Read<T> {
  if (!globalThis.DecompressionStream) throw new Failure("browser", "No DecompressionStream");
  return (body) => read(body.pipeThrough(new DecompressionStream("gzip")));
}
