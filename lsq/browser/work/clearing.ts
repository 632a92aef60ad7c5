// The button that leaves nothing of a reader's on a shared computer.

import { openDialog } from "../page/dialog.ts";
import { button, element } from "../page/elements.ts";
import { clearEverything, tabNotes } from "./storage.ts";

const JUST_CLEARED = "cleared";

export function watchClearButtons() {
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-clear-everything]")) askToClear();
  });
  if (!tabNotes.get(JUST_CLEARED)) return;
  tabNotes.remove(JUST_CLEARED);
  const words = "This browser no longer holds any of your work, answers or programs for this site.";
  openDialog("Everything is cleared", [element("p", {}, words)], "Close");
}

export function askToClear() {
  const words = "This removes all your work, answers, progress and programs for this site from " +
    "this browser, in every tab. It cannot be undone.";
  const yes = button("Yes, clear everything", () => {
    clearEverything();
    tabNotes.set(JUST_CLEARED, "yes");
    location.reload();
  });
  const dialog = openDialog("Clear everything?", [element("p", {}, words), yes], "No, keep it");
  dialog.querySelector<HTMLElement>(":scope > :last-child")!.focus();
}
