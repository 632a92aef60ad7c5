// One widget's state, its undo history and the edits that are waiting for Python.

import type { Drawing, WidgetEvent } from "../runtime/protocol.ts";
import type { Piece, Saved } from "../work/shelf.ts";

const MOST_STEPS = 200;
const MOST_HISTORY_CHARACTERS = 20_000_000;

/**
 * Consecutive edits in one `burst`, such as the keystrokes in one cell, undo together.
 * "open" and "restore" show saved work or, given none, what the page or its link starts with.
 * The page opens, and the reader restores.
 */
export type Edit =
  | { event: WidgetEvent; burst: unknown }
  | { event: null; action: "draw" | "undo" | "redo" }
  | { event: null; action: "open"; saved: Saved | null; link: string }
  | { event: null; action: "restore"; saved: Saved | null };

type Ask = (state: string, event: WidgetEvent | null) => Promise<Drawing>;

/** Undo returns to a piece of work as well as to a state, so it never writes over another. */
interface Moment {
  state: string;
  piece: Piece | null;
}

export class Session {
  readonly #built: string;
  #now: Moment;
  #document?: string;
  readonly #waiting: Edit[] = [];
  readonly #past: Moment[] = [];
  readonly #future: Moment[] = [];
  #inFlight: Edit | null = null;
  #burst: { key: unknown; from: Moment } | null = null;

  constructor(state: string) {
    this.#built = state;
    this.#now = { state, piece: null };
  }

  /** The piece of work that the state belongs to. There is none until something is changed. */
  get piece(): Piece | null {
    return this.#now.piece;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  get hasReadersEdits(): boolean {
    return this.#waiting.some(isByReader);
  }

  get isOpening(): boolean {
    return this.#waiting.some((edit) =>
      edit.event ? ["opened", "received"].includes(edit.event.type) : edit.action === "open"
    );
  }

  get isReopening(): boolean {
    return this.#waiting.some((edit) => "saved" in edit && edit.saved);
  }

  /** If so, the results on show are still right. */
  get waitsOnlyForAnAction(): boolean {
    return this.#waiting.every(isAction);
  }

  /** The text that Python has not seen yet. */
  get typedAhead(): Extract<WidgetEvent, { text: string }>[] {
    return this.#waiting.flatMap(({ event }) => event && "text" in event ? event : []);
  }

  /** Whether a field holds text that Python has not seen yet. */
  isAhead(name: string): boolean {
    return this.typedAhead.some((event) => event.name === name);
  }

  add(edit: Edit) {
    const last = this.#waiting.at(-1);
    if (last && last !== this.#inFlight && supersedes(edit, last)) this.#waiting.pop();
    this.#waiting.push(edit);
  }

  /** Gives up whatever Python may be failing on, saved work included. */
  abandonEdits() {
    this.#waiting.splice(0, Infinity, ...this.#waiting.filter((edit) => !isByReader(edit)));
    for (const edit of this.#waiting) if ("saved" in edit) edit.saved = null;
  }

  /** A press or a file may need a download of its own, which must not hold up other edits. */
  abandonFailedAction() {
    if (this.isWaiting && isAction(this.#waiting[0])) this.#waiting.shift();
  }

  /** Apply the oldest waiting edit. If Python fails, it stays waiting. */
  async step(ask: Ask): Promise<[Edit, Drawing]> {
    const edit = this.#inFlight = this.#waiting[0];
    try {
      const drawing = await ask(...this.#request(edit));
      this.#record(edit, drawing);
      this.#document = drawing.work?.document;
      this.#waiting.shift();
      return [edit, drawing];
    } finally {
      this.#inFlight = null;
    }
  }

  #request(edit: Edit): Parameters<Ask> {
    if (edit.event) {
      const burst = this.#burst;
      const isMidDrag = isDrag(edit.event) && burst && burst.key === edit.burst;
      return [(isMidDrag ? burst.from : this.#now).state, edit.event];
    }
    if ("saved" in edit) {
      if (!edit.saved) return [this.#built, { type: "opened" }];
      return [this.#built, { type: "reopened", document: edit.saved.document }];
    }
    const moments = { undo: this.#past, redo: this.#future, draw: [] }[edit.action];
    return [(moments.at(-1) ?? this.#now).state, null];
  }

  #record(edit: Edit, drawing: Drawing) {
    const { state } = drawing;
    if ("saved" in edit) this.#opened(edit.saved, drawing, isByReader(edit));
    else if (edit.event && isByReader(edit)) this.#edited(edit.burst, drawing);
    else if (edit.event && state !== this.#now.state) this.#startAt({ ...this.#now, state });
    else if (!edit.event && edit.action === "undo") this.#travel(this.#past, this.#future);
    else if (!edit.event && edit.action === "redo") this.#travel(this.#future, this.#past);
  }

  #opened(saved: Saved | null, { state, work }: Drawing, canBeUndone: boolean) {
    // Work that could not be opened is left as it is, and never written over.
    const reopened = saved && !work?.refusal ? { saved } : null;
    const moment = { state, piece: work?.replaces ? {} : reopened };
    if (!canBeUndone) return this.#startAt(moment);
    if (state !== this.#now.state) this.#remember();
    this.#now = moment;
    this.#burst = null;
  }

  #edited(key: unknown, { state, work }: Drawing) {
    // A press that changes no work, such as Copy a link, is nothing to undo.
    const isChange = work ? work.document !== this.#document : state !== this.#now.state;
    if (isChange && this.#burst?.key !== key) {
      this.#remember();
      this.#burst = { key, from: this.#now };
    }
    let { piece } = this.#now;
    const hasJustBegun = this.#burst?.key === key && this.#burst?.from.piece !== piece;
    if (work?.replaces ? !hasJustBegun : work && isChange && !piece) piece = {};
    this.#now = { state, piece };
  }

  /** What the page opened is where Undo stops. */
  #startAt(moment: Moment) {
    this.#now = moment;
    this.#burst = null;
    this.#past.length = this.#future.length = 0;
  }

  #travel(from: Moment[], to: Moment[]) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    this.#now = moment;
    this.#burst = null;
  }

  #remember() {
    this.#future.length = 0;
    this.#past.push(this.#now);
    const room = Math.min(MOST_STEPS, Math.ceil(MOST_HISTORY_CHARACTERS / this.#now.state.length));
    this.#past.splice(0, Math.max(0, this.#past.length - room));
  }
}

export function isByReader(edit: Edit): boolean {
  return edit.event ? "name" in edit.event : edit.action !== "draw" && edit.action !== "open";
}

function isAction({ event }: Edit): boolean {
  return event?.type === "pressed" || event?.type === "uploaded" || event?.type === "gathered";
}

function isDrag(event: WidgetEvent): boolean {
  return event.type === "moved" && !event.by_key;
}

function supersedes(edit: Edit, earlier: Edit): boolean {
  if (!edit.event && !earlier.event) return edit.action === "draw" && earlier.action === "draw";
  if (!edit.event || !earlier.event || edit.burst !== earlier.burst) return false;
  return edit.event.type === "typed" || isDrag(edit.event);
}
