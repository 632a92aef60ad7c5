// What the page and the worker say to each other. It mirrors lsq/widgets/engine/.

import type { Cause } from "./failures.ts";

export type WidgetEvent =
  | { type: "opened" | "recalled" }
  | { type: "reopened"; document: string }
  | { type: "received"; name: string; document: string }
  | { type: "typed" | "pasted"; name: string; text: string }
  | { type: "uploaded"; name: string; file_name: string; base64: string }
  | { type: "gathered"; name: string; files: [name: string, base64: string][] }
  | { type: "pressed"; name: string; value: string }
  | { type: "moved"; name: string; right: number; up: number; by_key: boolean };

export type Effect =
  | { type: "download"; file_name: string; media_type: string; content: string }
  | { type: "embed"; address: string; refusal: string }
  | { type: "copy"; text: string; note: string }
  | { type: "clip"; beside: string; text: string; html: string }
  | { type: "focus"; selector: string }
  | { type: "visit"; address: string }
  | { type: "project" }
  | { type: "print"; document: string };

export interface Request {
  widget: string;
  id: string;
  state: string;
  event: WidgetEvent | null;
  page: {
    root: string;
    address: string;
    stored?: string;
    can_store?: boolean;
    is_launched?: boolean;
    notation: string;
    figures?: number;
    site_notation: string;
  };
}

/** See lsq/widgets/engine/work.py. */
export interface Work {
  document: string;
  title: string;
  is_own: boolean;
  replaces?: boolean;
  refusal?: string;
  table?: string;
  note?: string;
}

export interface Drawing {
  state: string;
  html: string;
  effect: Effect | null;
  toStore?: string;
  fragment?: string;
  work?: Work;
}

/**
 * Until it replies, a worker that is alive and not busy sends `null` this often.
 * One that is busy for long sends the share of its work that is done.
 */
export const PULSE_MS = 1000;

/** A sound worker only lacks a download, and can go on with other requests. */
export type Reply = Drawing | { error: string; cause: Cause; isSound?: boolean };

/** The build writes this into the scripts. Addresses are relative to the page's script. */
export interface Runtime {
  cdn: string | null;
  local: string;
  archives: string;
  partCount: number;
  /** The numbers of the parts that each widget imports from. */
  partsOf: Record<string, number[]>;
  /** The integrity hash of each of the interpreter's files. */
  hashes: Record<string, string>;
  lockFile: string;
}
