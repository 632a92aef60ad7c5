// Carries out what a widget asks for: see lsq/widgets/engine/effects.py.

import { goTo } from "../material/navigation.ts";
import { clip, copyLink } from "../page/copying.ts";
import { openDialog } from "../page/dialog.ts";
import { element } from "../page/elements.ts";
import { saveFile } from "../page/files.ts";
import { showEmbedDialog } from "../embedding/snippet.ts";
import type { Effect } from "../runtime/protocol.ts";

const PICTURE_SCALE = 4;
const NOT_MADE = "This browser is short of memory, or the site’s host does not let it make such " +
  "a file. Your work is still here. Try another kind of file, or another device.";

export function carryOut(effect: Effect, root: HTMLElement) {
  if (effect.type === "focus") {
    [...root.querySelectorAll<HTMLElement>(effect.selector)].at(-1)?.focus();
  } else if (effect.type === "embed") {
    showEmbedDialog(root, effect);
  } else if (effect.type === "copy") {
    copyLink(effect.text, effect.note, root);
  } else if (effect.type === "clip") {
    clip(effect.text, effect.html, root.querySelector(`[data-copied="${effect.beside}"]`)!);
  } else if (effect.type === "visit") {
    goTo(new URL(effect.address));
  } else if (effect.type === "project") {
    root.dispatchEvent(new Event("lsq-project", { bubbles: true }));
  } else if (effect.type === "print") {
    printDocument(effect.document);
  } else {
    download(effect.file_name, `data:${effect.media_type};base64,${effect.content}`);
  }
}

async function download(name: string, address: string) {
  try {
    const file = await (await fetch(address)).blob();
    saveFile(name, name.endsWith(".png") ? await rasterise(file) : file);
  } catch {
    openDialog("The file was not saved", [element("p", {}, NOT_MADE)], "Close");
  }
}

function printDocument(html: string) {
  if (!html) return print();
  document.querySelector(".lsq-printing")?.remove();
  const frame = element("iframe", {
    className: "lsq-printing lsq-unseen",
    inert: true,
    srcdoc: html,
  });
  frame.onload = () => frame.contentWindow!.print();
  document.body.append(frame);
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PICTURE_SCALE, image.height * PICTURE_SCALE);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
