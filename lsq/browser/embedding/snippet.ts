// The link and the <iframe> snippet that show one widget with none of the site around it.

import { copy } from "../page/copying.ts";
import { openDialog } from "../page/dialog.ts";
import { button, element } from "../page/elements.ts";
import { embedKey } from "./alone.ts";

const SPARE_HEIGHT = 60;

export function showEmbedDialog(root: HTMLElement, wanted: { address: string; refusal: string }) {
  const link = new URL(wanted.address || location.pathname, location.href);
  if (link.pathname === location.pathname) link.searchParams.set("alone", embedKey(root));
  const frame = element("iframe", {
    src: link.href,
    title: "Least squares",
    width: "100%",
    height: String(root.offsetHeight + SPARE_HEIGHT),
  });
  const content = wanted.refusal ? [element("p", {}, wanted.refusal)] : [
    element("p", {}, "Both show this on its own. Anyone who has them can see its data."),
    copyable("A link", link.href),
    copyable("For Canvas, Moodle or Google Sites, as HTML", frame.outerHTML),
  ];
  openDialog("Embed this", content, "Close");
}

function copyable(label: string, value: string): HTMLElement {
  const box = element("textarea", { value, readOnly: true, rows: 3, onfocus: () => box.select() });
  const outcome = element("output", {});
  const copier = button("Copy", async () => {
    const isCopied = await copy(value);
    outcome.value = isCopied ? "Copied." : "Your browser did not copy it. Copy it from the box.";
    if (!isCopied) box.focus();
  });
  return element("p", {}, element("label", {}, label, box), copier, " ", outcome);
}
