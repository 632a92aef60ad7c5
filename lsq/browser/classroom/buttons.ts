// The buttons under each widget that show it on its own: on a projector, or inside another site.

import type { Program } from "../cells/cell.ts";
import { showCause } from "../runtime/failures.ts";
import type { Widget } from "../widget/widget.ts";
import { project } from "./projector.ts";

export function watchClassTools() {
  addEventListener("lsq-project", ({ target }) => {
    const root = target as HTMLElement;
    if (!root.closest(".lsq-projector")) project(root, root);
  });
  addEventListener("click", ({ target }) => {
    const tool = (target as Element).closest<HTMLElement>("[data-tool]");
    if (tool?.dataset.tool === "check-up") checkUp(tool);
    const root = tool?.closest<Widget | Program>("[data-lsq]");
    if (!tool || !root) return;
    if (tool.dataset.tool === "project") project(root, tool);
    else root.press("embed");
  });
}

function checkUp(button: HTMLElement) {
  const root = button.closest(".lsq-check-up")!;
  if (root.ariaBusy) return;
  root.querySelector(".lsq-cause")!.replaceChildren("Downloading the check…");
  // A browser may remember a failed import, so each try has an address of its own.
  import(new URL(`check-up.js?${Date.now()}`, import.meta.url).href)
    .then(({ runChecks }) => runChecks(root))
    .catch(() => showCause(root, "network"));
}
