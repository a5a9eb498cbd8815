// The element at a table, which a reload leaves as it was: its settings, and its place in a record.

/** @import { About } from "./types.js" */

import { PlyBoard } from "../board.js";
import { api, isGone } from "./api.js";
import { keep, recall } from "./storage.js";

/** The milliseconds between looks at whether another tab has moved. */
const POLL = 1000;

let isByKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    isByKeyboard = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}

/**
 * The element, which asks for nothing until it is given its `send`.
 * @param {string} table
 * @param {About} about
 */
export function newBoard(table, about) {
  const [ofGame, ofTable] = [`game ${about.game}`, `table ${table}`];
  const { look = {}, confirm = false } = recall("sessionStorage", ofGame) ?? {};
  const { flipped = false } = recall("sessionStorage", ofTable) ?? {};
  const board = new PlyBoard();
  board.look = look;
  board.dataset.table = table;
  board.autofocus = true;
  board.setAttribute("poll", String(POLL));
  board.toggleAttribute("confirm", confirm);
  board.toggleAttribute("flipped", flipped);
  board.addEventListener("update", () => {
    const at = board.state?.is_live ? null : board.state?.at;
    keep("sessionStorage", ofGame, { look: board.look, confirm: board.hasAttribute("confirm") });
    keep("sessionStorage", ofTable, { at, flipped: board.hasAttribute("flipped") });
  });
  board.addEventListener("update", () => takeFocus(board), { once: true });
  return board;
}

/**
 * The keyboard goes on in a new board: on its squares in a game, and else on its move list. It stays
 * only on the buttons that turn to a file's other games, which are pressed again and again.
 * @param {PlyBoard} board
 */
function takeFocus(board) {
  const stays = isByKeyboard && document.activeElement?.matches(".of-file > .turn");
  if (stays || document.activeElement === board) return;
  const part = isByKeyboard && board.state?.is_live ? ".stage" : ".table";
  const element = /** @type {HTMLElement | null} */ (board.shadowRoot?.querySelector(part));
  element?.focus({ preventScroll: true });
}

/**
 * Let a board talk to its table. Until its first reply, it asks for the place that the tab kept.
 * @param {PlyBoard} board
 * @param {string} table
 * @param {() => void} onGone Is called if the server turns out to have lost the table.
 */
export function connect(board, table, onGone) {
  const { at = null } = recall("sessionStorage", `table ${table}`) ?? {};
  board.send = async (message) => {
    try {
      return await api("board", { ...message, ...(!board.state && { at }), table });
    } catch (error) {
      if (isGone(error)) onGone();
      throw error;
    }
  };
}
