// Carries a reader's table from one widget to another, without its ever leaving the browser.

import { goTo, keepsScriptsAlive } from "../material/navigation.ts";
import { openDialog } from "../page/dialog.ts";
import { button, element } from "../page/elements.ts";
import type { Work } from "../runtime/protocol.ts";
import { SITE } from "../site.ts";
import { entryFor } from "./recent-work.ts";
import { ownWork, type Saved } from "./shelf.ts";
import { siteTexts, tabTexts } from "./storage.ts";

const MOST_CHOICES = 8;

type Receiver = HTMLElement & { receive(document: string): void };

export class Travel {
  readonly #tools: HTMLElement;
  #shown = "";

  constructor(private readonly root: Receiver) {
    this.#tools = root.querySelector(".lsq-travel")!;
    this.#tools.querySelector<HTMLElement>("[data-my-data]")!.onclick = () => this.#choose();
  }

  /** The work as it should be kept: a table that the page itself gives is not the reader's. */
  follow(work: Work, isChanged: boolean): Work {
    const table = this.#shown = work.table ?? "";
    const waysOut = this.#tools.querySelector("span");
    if (waysOut) waysOut.hidden = !table || !(isChanged || this.root.dataset.links);
    return this.#tools.dataset.built!.includes(table) ? { ...work, table: "" } : work;
  }

  /** What another page has sent here. It stays until it is `delivered`, in case of a reload. */
  get waiting(): string {
    return tabTexts.get(parcelFor(this.root.dataset.lsq!));
  }

  delivered() {
    tabTexts.remove(parcelFor(this.root.dataset.lsq!));
  }

  /** The answer is whether it could be sent. */
  send(work: Work, name: string): boolean {
    const here = document.querySelector<Receiver>(`[data-lsq="${name}"]`);
    if (here) here.receive(work.document);
    if (here || !this.root.isConnected) return true;
    tabTexts.set(parcelFor(name), work.document);
    if (!tabTexts.isSaved(parcelFor(name)) && !keepsScriptsAlive()) return false;
    const { page } = this.#tools.querySelector<HTMLElement>(`[value="${name}"]`)!.dataset;
    goTo(new URL(page!, SITE));
    return true;
  }

  #choose() {
    const tables = new Map<string, Saved>();
    for (const saved of ownWork(siteTexts)) {
      // Work from before tables had names is offered, and refused if it turns out to have none.
      const table = saved.table ?? (saved.title.includes(" against ") ? saved.id : "");
      if (table && !tables.has(table)) tables.set(table, saved);
    }
    const isOwnShown = tables.delete(this.#shown);
    const choices = [...tables.values()].slice(0, MOST_CHOICES);
    if (choices.length === 1 && !isOwnShown) return this.root.receive(choices[0].document);
    const entries = choices.map((saved) => {
      const use = button("Use", () => {
        dialog.close();
        this.root.receive(saved.document);
      });
      return entryFor(saved, "", use);
    });
    const words = entries.length
      ? "These are the tables of your own that this browser has kept."
      : isOwnShown
      ? "Your only table is the one that is here already."
      : "You have no table of your own yet. Type or paste one into any table on this site. " +
        "This button will then bring it to any other.";
    const list = element("ul", { className: "lsq-recent" }, ...entries);
    const dialog = openDialog("Use my data", [element("p", {}, words), list], "Close");
  }
}

function parcelFor(widget: string): string {
  return `sent:${widget}`;
}
