// The list from which a reader gets back work that something else replaced.

import { openDialog } from "../page/dialog.ts";
import { button, element } from "../page/elements.ts";
import { askToClear } from "./clearing.ts";
import type { Saved, Shelf } from "./shelf.ts";

export function showRecentWork(
  shelf: Shelf,
  shownId: string | undefined,
  restore: (saved: Saved) => void,
) {
  const closeAnd = (act: () => void) => () => {
    dialog.close();
    act();
  };

  function entry(saved: Saved): HTMLElement {
    if (saved.id === shownId) return entryFor(saved, ". On screen now.");
    const remove = button("Remove", () => {
      // It may be the only copy, so one slip of a finger is not enough.
      if (remove.textContent === "Remove") return remove.textContent = "Remove for good";
      shelf.remove(saved);
      item.remove();
    });
    const item = entryFor(saved, "", button("Open", closeAnd(() => restore(saved))), remove);
    return item;
  }

  const entries = shelf.recent().map(entry);
  const words = entries.length
    ? "This browser keeps your work from here for as long as it has room."
    : "Nothing yet. Whatever you change here is kept in this browser.";
  const dialog = openDialog("Recent work", [
    element("p", {}, words),
    element("ul", { className: "lsq-recent" }, ...entries),
    element("p", {}, "On a shared computer, clear everything before you leave."),
    button("Clear everything", closeAnd(askToClear)),
  ], "Close");
  dialog.querySelector<HTMLElement>(":scope > :last-child")!.focus({ preventScroll: true });
}

export function entryFor(saved: Saved, remark: string, ...buttons: HTMLElement[]): HTMLElement {
  const when = new Date(saved.savedAt)
    .toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const about = element("span", {}, saved.title, element("small", {}, when + remark));
  return element("li", {}, about, ...buttons);
}
