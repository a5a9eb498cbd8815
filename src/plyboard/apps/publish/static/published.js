// Load this module, and every <ply-board src="board.json"> plays that file of `plyboard publish`.
// That holds for elements that are added later too, and when the attribute changes.

import { PlyBoard } from "./board.js";
import { PublishedBoard } from "./published-board.js";

/** @type {WeakMap<PlyBoard, PublishedBoard>} */
const known = new WeakMap();

function openBoards() {
  for (const board of document.querySelectorAll("ply-board[src]")) {
    const src = board.getAttribute("src");
    if (!(src && board instanceof PlyBoard)) continue;
    const published = known.get(board) ?? new PublishedBoard(board);
    known.set(board, published);
    if (published.src !== src) published.open(src);
  }
}

const changes = { subtree: true, childList: true, attributeFilter: ["src"] };
new MutationObserver(openBoards).observe(document, changes);
openBoards();
