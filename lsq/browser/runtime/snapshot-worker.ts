// Makes the snapshot, unless it is already there, and says whether it now is.

import { Archives, fetchArchive, PARTS } from "./archives.ts";
import { boot, snapshotOf } from "./pyodide.ts";
import * as snapshot from "./snapshot.ts";

// The browser optimises the interpreter in the background, and saves that only while this lives.
const OPTIMISING_MS = 10_000;

async function makeSnapshot() {
  await snapshot.forgetSnapshots();
  await snapshot.keepInterpreter();
  const interpreter = await snapshot.keptInterpreter();
  const started = boot(interpreter, fetchArchive("library"), { forSnapshot: true });
  await new Archives(started).add(PARTS);
  const python = await started;
  python.runPython("from lsq.widgets.engine.rehearsal import rehearse; rehearse()");
  await snapshot.keepMemory(snapshotOf(python));
}

snapshot.findMemory().then((memory) => memory ? undefined : makeSnapshot())
  .then(() => postMessage(true), () => postMessage(false))
  .finally(() => setTimeout(close, OPTIMISING_MS));
