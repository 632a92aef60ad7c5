// Keeps the work in one widget or Python cell, and tells the reader what has become of it.

import { placeOf } from "../embedding/alone.ts";
import { button, element } from "../page/elements.ts";
import { saveFile } from "../page/files.ts";
import type { WidgetEvent, Work } from "../runtime/protocol.ts";
import { SITE } from "../site.ts";
import { linkName } from "./link-name.ts";
import { showRecentWork } from "./recent-work.ts";
import { type Piece, type Saved, Shelf } from "./shelf.ts";
import { siteTexts, tabTexts } from "./storage.ts";
import { shelveFirstFormat } from "./version-1.ts";

type Topic = "origin" | "link" | "travel" | "dropped" | "unsaved";
type Offer = [label: string, act: () => void];

// A reader's own table follows them to each playground on the site.
const EVERY_PLAYGROUND = "playground/#playground-1";

export class Keeper {
  readonly place: string;
  readonly #notes = element("div", { className: "lsq-earlier", role: "status" });
  readonly #said = new Map<Topic, HTMLElement>();
  #link = "";
  #piece: Piece | null = null;

  /** `restore` shows saved work or, given none, what the page or its link starts with. */
  constructor(
    private readonly root: HTMLElement,
    private readonly restore: (saved: Saved | null) => void,
  ) {
    const isPlayground = root.dataset.lsq === "playground";
    this.place = isPlayground ? EVERY_PLAYGROUND : placeOnSite(root);
    root.prepend(this.#notes);
    if (isPlayground) shelveFirstFormat(siteTexts, tabTexts, this.place);
  }

  /** The work that belongs at this link, or on the page itself if there is none. */
  workAt(link: string): Saved | null {
    return this.#shelf(link).current();
  }

  /** The page has opened at this link, and shows this work. */
  opened(link: string, saved: Saved | null, piece: Piece | null, work: Work, offer: string) {
    this.#link = link;
    this.#piece = piece;
    this.#sayIfRefused(saved, work);
    if (piece && !saved) this.#shelf().save(piece, work);
    if (piece && saved?.is_own && work.is_own && offer) {
      this.say("origin", "This has your changes from earlier.", [offer, () => this.restore(null)]);
    }
  }

  restored(saved: Saved | null, piece: Piece | null, work: Work) {
    if (!saved) this.#shelf().leave();
    this.keep(piece, work);
    this.#sayIfRefused(saved, work);
  }

  /** In case it is the saved work itself that Python fails on. */
  offerToStartAgain() {
    const offer: Offer = ["Start again without them", () => this.restore(null)];
    this.say("origin", "Your changes from earlier need Python to open them.", offer);
  }

  keep(piece: Piece | null, work: Work) {
    const before = this.#piece;
    this.#piece = piece;
    if (piece !== before) this.say("origin", "");
    this.say("travel", "");
    if (!piece) {
      this.say("unsaved", "");
      if (before) this.#shelf().leave();
      return;
    }
    const { isSaved, dropped } = this.#shelf().save(piece, work);
    const replaced = work.replaces && before?.saved;
    if (replaced && replaced.is_own && replaced.document !== work.document && piece !== before) {
      const words = "What was here before is in Recent work.";
      this.say("origin", words, ["Get it back", () => this.restore(replaced)]);
    }
    if (dropped.length) this.#sayDropped(dropped);
    const unsaved = "Your work is not being saved: this browser’s storage is off or full.";
    this.say("unsaved", isSaved ? "" : unsaved);
  }

  /** Says what has become of a table on its way here or away, where the reader will see it. */
  sayOfTravel(words: string) {
    this.say("travel", words);
    this.#notes.prepend(this.#said.get("travel")!);
    this.#notes.scrollIntoView({ block: "nearest" });
  }

  showRecent() {
    showRecentWork(this.#shelf(), this.#piece?.saved?.id, this.restore);
  }

  /** Holds typing that Python has not answered, for the next load of the page in this tab. */
  park(events: WidgetEvent[], link: string) {
    if (events.length) tabTexts.set(this.#parking(link), JSON.stringify(events));
  }

  unpark(link: string): WidgetEvent[] {
    const events = JSON.parse(tabTexts.get(this.#parking(link)) || "[]");
    tabTexts.remove(this.#parking(link));
    return events;
  }

  /** Each topic has one note at a time. No words take it away. */
  say(topic: Topic, words: string, ...offers: Offer[]) {
    if (!offers.length && this.#said.get(topic)?.textContent === words) return;
    this.#said.get(topic)?.remove();
    this.#said.delete(topic);
    if (!words) return;
    const buttons = offers.flatMap(([label, act]) => {
      const offer = button(label, () => {
        this.root.focus({ preventScroll: true });
        act();
      });
      return [" ", Object.assign(offer, { className: "lsq-text-button" })];
    });
    const className = topic === "dropped" || topic === "unsaved" ? "lsq-warning" : "lsq-notice";
    this.#said.set(topic, element("p", { className }, words, ...buttons));
    this.#notes.append(this.#said.get(topic)!);
  }

  #sayIfRefused(saved: Saved | null, { refusal }: Work) {
    if (!saved || !refusal) return this.say("origin", "");
    const download = () => saveFile("least-squares.lsq.json", new Blob([saved.document]));
    this.say("origin", `${refusal} It is still in Recent work.`, ["Download it", download]);
  }

  #sayDropped(dropped: Saved[]) {
    const offers = dropped.map((saved): Offer => [
      `Get back “${saved.title}”`,
      () => {
        this.say("dropped", "");
        this.restore(saved);
      },
    ]);
    this.say("dropped", "Recent work was full, so the oldest has been removed.", ...offers);
  }

  #parking(link: string): string {
    return `typed:${this.place}:${linkName(link)}`;
  }

  #shelf(link = this.#link): Shelf {
    const name = linkName(link);
    return this.root.dataset.links === "apart"
      ? new Shelf(siteTexts, tabTexts, `${this.place}@${name}`)
      : new Shelf(siteTexts, tabTexts, this.place, name);
  }
}

/** Such as `lessons/residuals/#residuals-2`, which holds while other widgets come and go. */
function placeOnSite(root: HTMLElement): string {
  const page = location.pathname.slice(SITE.pathname.length).replace(/index\.html$/, "");
  return `${page}#${root.dataset.lsq}-${placeOf(root) + 1}`;
}
