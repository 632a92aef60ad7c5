// Moves the playground's work from the one text in which version 1 kept it.
//
// That had two lines of JSON: the reader's own work, then their changes to the last link opened.

import { Shelf } from "./shelf.ts";
import type { Texts } from "./texts.ts";

const NAME = "playground";

export function shelveFirstFormat(site: Texts, tab: Texts, place: string) {
  const text = site.get(NAME);
  if (!text) return;
  const [own, changed = ""] = text.split("\n");
  const link = changed.match(/"link":(\d+)}$/)?.[1] ?? "unknown";
  const lines = [[own, "", "Your data"], [changed, link, "Your changes to a link"]];
  // There may not be room for both copies.
  site.remove(NAME);
  for (const [document, link, title] of lines.filter(([document]) => document)) {
    const shelf = new Shelf(site, tab, place, link);
    const newer = shelf.current();
    if (!shelf.save({}, { document, title, is_own: true }).isSaved) site.set(NAME, text);
    if (newer) shelf.save({ saved: newer }, newer);
  }
}
