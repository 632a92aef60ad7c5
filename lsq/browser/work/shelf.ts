// The pieces of work that a browser keeps for one widget, and which of them each tab is on.
//
// Each piece has a key of its own, so tabs need no locks. Its text is a line of JSON about it, and
// then its document, to which only the widget gives a meaning.

import type { Work } from "../runtime/protocol.ts";
import type { Texts } from "./texts.ts";

// The reader's own work goes only when there is no room. Samples can be had again.
const MOST_SAMPLES = 10;
// For all widgets together. Browsers allow about five million, and progress needs room too.
export const MOST_CHARACTERS = 4_000_000;

const VERSION = 2;
const PIECES = "work:";
const NO_PIECE = "-";

export interface Saved extends Work {
  id: string;
  savedAt: number;
}

/** A tab's hold on a piece of work, with what the tab last saw of it in storage. */
export interface Piece {
  saved?: Saved;
}

/** `dropped` holds the reader's own work that went to make room, which they must be told of. */
export interface Saving {
  isSaved: boolean;
  dropped: Saved[];
}

export class Shelf {
  readonly #prefix: string;
  readonly #pointer: string;

  /** A link is opened apart from the reader's own work, so each has its own current piece. */
  constructor(
    private readonly site: Texts,
    private readonly tab: Texts,
    private readonly place: string,
    link = "",
  ) {
    this.#prefix = `${PIECES}${place}:`;
    this.#pointer = pointerName(place, link);
  }

  /** The piece that this tab is on or, in a new tab, the one that was last worked on. */
  current(): Saved | null {
    const id = this.tab.get(this.#pointer);
    if (id === NO_PIECE) return null;
    const saved = this.#read(id) ?? this.#read(this.site.get(this.#pointer));
    if (saved) point(this.tab, this.#pointer, saved.id);
    return saved;
  }

  /** The reader's own work, newest first. */
  recent(): Saved[] {
    return this.#all().filter(({ is_own }) => is_own);
  }

  /** Goes back to what the page or link starts with. The piece stays on the shelf. */
  leave() {
    if (this.tab.get(this.#pointer) === this.site.get(this.#pointer)) {
      this.site.remove(this.#pointer);
    }
    point(this.tab, this.#pointer, NO_PIECE);
  }

  save(piece: Piece, work: Work): Saving {
    const last = piece.saved && this.#read(piece.saved.id);
    // If another tab has changed the piece, both versions are kept.
    const mine = last?.savedAt === piece.saved?.savedAt ? last : undefined;
    // Own work stays so, even when it is looked at beside a link that holds the same.
    const is_own = work.is_own || Boolean(mine?.is_own);
    const isSame = (each: Saved) => each.document === work.document && each.is_own === is_own;
    const twin = mine ? [mine].find(isSame) : this.#all().find(isSame);
    const saved = piece.saved = twin ?? {
      ...work,
      is_own,
      id: mine?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-"),
      savedAt: Math.max(Date.now(), (mine?.savedAt ?? 0) + 1),
    };
    const dropped = twin ? [] : this.#write(saved, mine ?? null);
    const isSaved = this.site.isSaved(this.#prefix + saved.id);
    point(this.tab, this.#pointer, saved.id);
    // Looking at a sample in one tab does not change what the next tab opens.
    if (work.is_own && isSaved) point(this.site, this.#pointer, saved.id);
    return { isSaved, dropped };
  }

  remove({ id }: Saved) {
    this.site.remove(this.#prefix + id);
    for (const name of this.site.names(pointerName(this.place, ""))) {
      if (this.site.get(name) === id) this.site.remove(name);
    }
  }

  #write(saved: Saved, before: Saved | null): Saved[] {
    const { id, title, is_own, savedAt, table, document } = saved;
    const about = JSON.stringify({ version: VERSION, title, is_own, savedAt, table });
    const text = `${about}\n${document}`;
    const excess = this.#charactersBesides(id) + text.length - MOST_CHARACTERS;
    const surplus = before && excess <= 0 ? [] : this.#surplus(id, excess);
    if (!surplus) {
      this.site.hold(this.#prefix + id, text);
      return [];
    }
    this.site.set(this.#prefix + id, text);
    // Nothing goes until what takes its place is safe.
    if (!this.site.isSaved(this.#prefix + id)) return [];
    for (const each of surplus) this.remove(each);
    return surplus.filter((each) => each.is_own);
  }

  /** What must go for one more piece to fit, or null if that would not be enough. */
  #surplus(id: string, excess: number): Saved[] | null {
    const others = this.#all().filter((each) => each.id !== id);
    const inUse = this.site.get(pointerName(this.place, ""));
    // Samples go first, then the oldest. The work that a new tab would open stays.
    const candidates = others.filter((each) => each.id !== inUse).reverse()
      .sort((a, b) => Number(a.is_own) - Number(b.is_own));
    const samples = others.filter((each) => !each.is_own).length;
    const surplus: Saved[] = [];
    for (const each of candidates) {
      if (excess <= 0 && samples - surplus.length < MOST_SAMPLES) break;
      surplus.push(each);
      excess -= this.site.savedLength(this.#prefix + each.id);
    }
    return excess <= 0 ? surplus : null;
  }

  #charactersBesides(id: string): number {
    const others = this.site.names(PIECES).filter((name) => name !== this.#prefix + id);
    return others.reduce((total, name) => total + this.site.savedLength(name), 0);
  }

  #all(): Saved[] {
    return piecesIn(this.site, this.#prefix);
  }

  #read(id: string): Saved | null {
    return read(this.site, this.#prefix + id);
  }
}

/** The reader's own work from every widget, newest first. */
export function ownWork(site: Texts): Saved[] {
  return piecesIn(site, PIECES).filter(({ is_own }) => is_own);
}

function piecesIn(site: Texts, prefix: string): Saved[] {
  return site.names(prefix)
    .flatMap((name) => read(site, name) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

function read(site: Texts, name: string): Saved | null {
  const text = site.get(name);
  if (!text) return null;
  const [id, end] = [name.slice(name.lastIndexOf(":") + 1), text.indexOf("\n")];
  const unknown = { title: "Work that is damaged", is_own: true, savedAt: 0 };
  try {
    return { ...unknown, ...JSON.parse(text.slice(0, end)), id, document: text.slice(end + 1) };
  } catch {
    return { ...unknown, id, document: text };
  }
}

function pointerName(place: string, link: string): string {
  return `on:${place}:${link}`;
}

function point(texts: Texts, name: string, id: string) {
  if (texts.get(name) !== id) texts.set(name, id);
}
