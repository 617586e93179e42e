// Dialogs block the view but never the top bar. A modal one, or `confirm()`, would disable the
// emergency stop and cover the alerts.

import { $, $$, el } from "./dom.js";
import { t } from "./language.js";

const openDialogs = () => $$("dialog[open]");

function blockAllButLast() {
  const layers = [$("main.signed-in"), ...openDialogs()];
  for (const layer of layers) layer.inert = layer !== layers.at(-1);
}

export function showDialog(dialog) {
  if (dialog.open) return;
  const opener = document.activeElement;
  dialog.onclose = () => {
    blockAllButLast();
    if (document.activeElement === document.body) opener.focus({ preventScroll: true });
  };
  dialog.inert = false;
  dialog.show();
  blockAllButLast();
}

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}

/** Resolves with whether the operator pressed `action`. */
export function confirmed(question, action) {
  const buttons = [el("button.danger", { value: "yes" }, action), el("button", { autofocus: true }, t("cancel"))];
  const dialog = el("dialog.card", { role: "alertdialog" }, el("p", question), el("form.actions", { method: "dialog" }, buttons));
  $("#top").append(dialog);
  showDialog(dialog);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

addEventListener("hashchange", closeDialogs);
addEventListener("keydown", ({ key }) => key === "Escape" && openDialogs().at(-1)?.close());
