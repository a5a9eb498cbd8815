// The dialog of the board's settings: confirming moves, and the game's own picture options.

/** @import { PlyBoard } from "./board.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { openDialog } from "./dialogs.js";
import { h, menu } from "./dom.js";

/**
 * @param {ParentNode} parent
 * @param {PlyBoard} board
 * @param {State} state
 * @param {Translator} t
 */
export function openSettings(parent, board, state, t) {
  const confirm = h("input", {
    type: "checkbox",
    "data-id": "confirm",
    checked: board.hasAttribute("confirm"),
    onchange: () => board.toggleAttribute("confirm"),
  });
  const looks = Object.entries(state.picture_options).map(([name, choices]) => {
    const field = menu(
      { "data-id": `look ${name}`, onchange: (event) => board.setLook(name, event.target.value) },
      choices.map((choice) => [choice, t.term(choice)]),
      board.look[name],
    );
    return h("label", {}, t.term(name), field);
  });
  openDialog(parent, t("settings"), [h("label", {}, t("confirmEach"), confirm), ...looks], t);
}
