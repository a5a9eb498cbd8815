// The board in a notebook's output, with the kernel as its host.

/** @import { PlyBoard } from "./board.js" */
/** @import { Pushed } from "./types.js" */
/** @import { View } from "./widget-types.js" */

import "./board.js";
import { h } from "./dom.js";
import { SHOW_PUSHED } from "./session.js";
import { Kernel } from "./widget-kernel.js";
import { followTheme } from "./widget-theme.js";

/** The milliseconds that a new board waits for a reply in its own look, before a pushed one does. */
const WAIT_FOR_FIRST_REPLY = 300;

function makeBoard() {
  const board = /** @type {PlyBoard} */ (document.createElement("ply-board"));
  board.style.maxWidth = "860px";
  board.style.setProperty("--board-height", "500px");
  board.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the arrow keys from it.
  return board;
}

/**
 * A function that refreshes a board, but leaves no more than one message to a busy kernel.
 * @param {PlyBoard} board
 */
function refresherOf(board) {
  let isRefreshing = false;
  return async () => {
    if (isRefreshing) return;
    isRefreshing = true;
    await board.refresh();
    isRefreshing = false;
  };
}

/**
 * Returns a function that tidies up.
 * @param {View} view
 */
export function render(view) {
  const { model, el } = view;
  const board = makeBoard();
  const refresh = refresherOf(board);
  const kernel = new Kernel(view, refresh);
  const stopFollowingTheme = followTheme(board);

  const showPushed = () => {
    const pushed = model.get("_pushed");
    kernel.renewPatience();
    // Python may not know of the latest flip or theme, so the board also asks for itself.
    if (pushed.reply && board[SHOW_PUSHED](/** @type {Pushed} */ (pushed))) refresh();
  };
  model.on("change:_pushed", showPushed);
  const firstWait = setTimeout(showPushed, WAIT_FOR_FIRST_REPLY);

  const hidePicture = `.${model.get("_picture_class")} { display: none !important; }`;
  el.append(h("style", {}, hidePicture), board);
  board.send = (message) => kernel.send(message);

  return () => {
    clearTimeout(firstWait);
    model.off("change:_pushed", showPushed);
    stopFollowingTheme();
    kernel.close();
  };
}
