// Modal dialogs. The browser's own `confirm` is not used, since notebooks and frames forbid it.

/** @import { Child } from "./dom.js" */
/** @import { Translator } from "./strings.js" */

import { named, onceButton } from "./buttons.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Show a dialog with a title, which is removed once it is closed.
 * @param {ParentNode} parent
 * @param {string} title
 * @param {Child[]} content
 * @param {Translator} t
 */
export function openDialog(parent, title, content, t) {
  const close = onceButton("close", icon("close"), () => dialog.close(), named(t("close")));
  const heading = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, heading, content);
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask whether something that cannot be taken back is meant, and do it if it is.
 * @param {ParentNode} parent
 * @param {{ question: string, note?: string, yes: string, action: () => unknown }} what
 * @param {Translator} t
 */
export function askFirst(parent, what, t) {
  const agree = () => {
    dialog.close();
    what.action();
  };
  const answers = h(
    "div",
    { class: "answers" },
    onceButton("no", t("cancel"), () => dialog.close(), { autofocus: true }),
    onceButton("yes", what.yes, agree, { class: "main danger" }),
  );
  const dialog = openDialog(
    parent,
    what.question,
    [what.note && h("p", {}, what.note), answers],
    t,
  );
}
