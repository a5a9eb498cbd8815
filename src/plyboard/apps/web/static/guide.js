// "How to play".

/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { openDialog } from "./dialogs.js";

/**
 * @param {ParentNode} parent
 * @param {State} state
 * @param {Translator} t
 */
export function openGuide(parent, state, t) {
  openDialog(parent, t("howToPlay"), [t.term(state.view.game)], t);
}
