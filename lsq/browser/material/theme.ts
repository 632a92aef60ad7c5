// The names and habits of Material's markup and script that the rest of the code relies on.

/** The class within which Material styles text. */
export const PROSE_CLASS = "md-typeset";

/** What holds a page's own headings, paragraphs and widgets. */
export const ARTICLE = ".md-content__inner";

/** The code and tables that Material lets scroll sideways. */
export const SCROLLING_PARTS = ".md-typeset pre > code, .md-typeset__scrollwrap";

/** How Material's keys in local storage begin, such as the one for dark mode. */
export function settingsPrefix(site: URL): string {
  return `${site.pathname}.__`;
}

/** Material turns bare letters into page turns and search. */
export function hideFromShortcuts(key: KeyboardEvent) {
  key.stopPropagation();
}

/** Does the job of Material's script that a widget needs, where that script never runs. */
export function standInForMaterial() {
  // One that names neither light nor dark only stands for following the device.
  const palettes = [...document.querySelectorAll<HTMLElement>("input[data-md-color-media*=':']")];
  const wanted = palettes.find(({ dataset }) => matchMedia(dataset.mdColorMedia!).matches);
  if (wanted) document.body.dataset.mdColorScheme = wanted.dataset.mdColorScheme;
}
