// Fills the screen with one widget, in large type, and reveals its answers a step at a time.

import { placeOf } from "../embedding/alone.ts";
import { stageFor } from "../embedding/stage.ts";
import { hideFromShortcuts } from "../material/theme.ts";
import { button, element } from "../page/elements.ts";
import { givensOf, showOnly, stepsOf, topicOf } from "./revealing.ts";
import { fit, screenfuls } from "./screenfuls.ts";

export function project(root: HTMLElement, opener: HTMLElement) {
  const earlierQuestions = placeOf(root);
  const scrolledTo = scrollY;
  const place = new Comment();
  root.replaceWith(place);
  // A modal dialog is in the browser's top layer, so nothing on the page can be drawn over it.
  const stage = stageFor(root, "dialog", "lsq-projector");
  const showing = new AbortController();
  const { signal } = showing;
  let topic = topicOf(root);
  // Infinity once all is revealed, so that whatever an edit adds is shown too.
  let revealed = 0;
  let layout = 0;

  const tally = element("output", {});
  const bar = element(
    "div",
    { className: "lsq-projector-bar" },
    button("Reveal next", () => reveal(revealed + 1)),
    button("Reveal all", () => reveal(Infinity)),
    button("Hide answers", () => reveal(0)),
    tally,
    button("Close", close),
  );

  function mark() {
    const steps = stepsOf(root);
    showOnly(root, steps.slice(0, revealed).flat());
    stage.toggleAttribute("data-all-shown", revealed === Infinity);
    tally.value = steps.length
      ? `${Math.min(revealed, steps.length)} of ${steps.length} revealed`
      : "";
    redraws.takeRecords();
  }

  function reveal(count: number) {
    revealed = count && count >= stepsOf(root).length ? Infinity : count;
    if (!count) stage.removeAttribute("data-answering");
    mark();
    layout = fit(stage);
    stage.scrollTo(0, screenfuls(stage, latest(), bar)[0]);
  }

  function latest(): Element[] {
    return stepsOf(root).slice(0, revealed).at(-1) ?? givensOf(root);
  }

  function stops(): number[] {
    const parts = revealed === Infinity ? [givensOf(root), ...stepsOf(root)].flat() : latest();
    return screenfuls(stage, parts, bar);
  }

  // A clicker has two buttons. Each goes through the rest of this step before it takes another.
  function forwards() {
    const next = stops().find((stop) => stop > stage.scrollTop + 1);
    if (next !== undefined) stage.scrollTo(0, next);
    else if (revealed < stepsOf(root).length) reveal(revealed + 1);
  }

  function backwards() {
    const previous = stops().findLast((stop) => stop < stage.scrollTop - 1);
    if (previous !== undefined) return stage.scrollTo(0, previous);
    if (!revealed) return;
    reveal(Math.max(0, Math.min(revealed, stepsOf(root).length) - 1));
    stage.scrollTo(0, stops().at(-1)!);
  }

  const redraws = new MutationObserver(() => {
    const earlierTopic = topic;
    topic = topicOf(root);
    if (topic !== earlierTopic) return reveal(0);
    mark();
    // Only ever smaller after an edit, so that the plot does not change size under a drag.
    layout = fit(stage, layout);
  });

  function close() {
    showing.abort();
    stage.close();
    redraws.disconnect();
    showOnly(root, []);
    place.replaceWith(root);
    stage.remove();
    delete document.body.dataset.projecting;
    scrollTo(0, scrolledTo);
    opener.focus({ preventScroll: true });
  }

  const keys: Record<string, () => void> = { PageDown: forwards, PageUp: backwards };
  addEventListener("keydown", (key) => {
    if (!(key.key in keys) || (key.target as Element).closest(".lsq-dialog")) return;
    key.preventDefault();
    keys[key.key]();
  }, { capture: true, signal });
  document.addEventListener("keydown", hideFromShortcuts, { signal });
  stage.addEventListener("close", close, { signal });
  addEventListener("resize", () => layout = fit(stage), { signal });
  addEventListener("popstate", close, { signal });
  // What was answered earlier stays hidden until someone takes up the question.
  for (const type of ["click", "input"]) {
    stage.addEventListener(type, ({ target }) => {
      if (!(target as Element).closest(".lsq-answers") || "answering" in stage.dataset) return;
      stage.toggleAttribute("data-answering", true);
      // Left to the next redraw, making room for the reply could move Check in mid-press.
      layout = fit(stage, layout);
    });
  }

  stage.style.counterReset = `lsq-question ${earlierQuestions}`;
  stage.ariaLabel = "Projector";
  stage.append(bar);
  document.body.append(stage);
  document.body.dataset.projecting = "";
  stage.showModal();
  bar.querySelector("button")!.focus();
  redraws.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  reveal(0);
}
