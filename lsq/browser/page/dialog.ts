import { hideFromShortcuts } from "../material/theme.ts";
import { button, element } from "./elements.ts";

/** Opens a dialog that leaves the page when it closes. */
export function openDialog(title: string, content: Node[], closeLabel: string): HTMLDialogElement {
  const dialog = element(
    "dialog",
    {
      className: "lsq-dialog",
      ariaLabel: title,
      onclose: () => dialog.remove(),
      onkeydown: hideFromShortcuts,
    },
    element("strong", {}, title),
    ...content,
    button(closeLabel, () => dialog.close()),
  );
  // Back replaces the page but not what is around it.
  addEventListener("popstate", () => dialog.close(), { once: true, capture: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
