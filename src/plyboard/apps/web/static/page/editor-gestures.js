// What a mouse, a finger and the keys do on the editor's board.

/** @import { EditorBoard } from "./editor-board.js" */
/** @import { Draft } from "./editor-draft.js" */
/** @import { Handlers } from "./editor-drag.js" */
/** @import { Tool } from "./editor-types.js" */

import { carried, follow } from "./editor-drag.js";

/** @type {Record<string, { x: number, y: number }>} */
const DIRECTIONS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const SMALLEST_CARRIED = 36;

export class Gestures {
  #board;
  #draft;
  /** @type {Tool} */
  tool = "hand";
  /** @type {string | null} The square of a piece that waits for a click on its target. */
  picked = null;
  /** @type {string | null} The square that the keys work on. */
  cursor = null;
  onchange = () => {};

  /**
   * @param {EditorBoard} board
   * @param {Draft} draft
   */
  constructor(board, draft) {
    this.#board = board;
    this.#draft = draft;
    board.element.addEventListener("pointerdown", (event) => this.#press(event));
    board.element.addEventListener("keydown", (event) => this.#key(event));
    board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {Tool} tool */
  choose(tool) {
    this.tool = tool;
    this.pick(null);
  }

  /** @param {string | null} coord */
  pick(coord) {
    this.picked = coord;
    this.#board.mark("picked", [coord]);
    this.onchange();
  }

  /**
   * Let a press carry a piece: a new one, or the one that stands on `origin`.
   * @param {PointerEvent} press
   * @param {number} piece
   * @param {string | null} origin
   */
  carry(press, piece, origin = null) {
    const board = this.#board;
    const size = Math.max(board.squareSize, SMALLEST_CARRIED);
    const parent = board.element.closest("dialog") ?? document.body;
    const ghost = carried(parent, this.#draft.view.palette[piece].picture, size);
    /** @type {Handlers} */
    const handlers = {
      click: () => origin && this.#use(origin),
      drag: (event) => {
        const target = board.coordAt(event);
        ghost.moveTo(event, origin !== null && target === null);
        board.mark("over", [origin, target]);
      },
      drop: (event) => this.#drop(piece, origin, board.coordAt(event)),
      end: () => {
        ghost.remove();
        board.mark("over", []);
      },
    };
    follow(press, handlers, origin === null);
  }

  /**
   * @param {number} piece
   * @param {string | null} origin
   * @param {string | null} target
   */
  #drop(piece, origin, target) {
    this.pick(null);
    if (origin) this.#draft.edit({ type: target ? "move" : "remove", origin, target });
    else if (target) this.#draft.edit({ type: "place", piece, target });
  }

  /** @param {PointerEvent} press */
  #press(press) {
    const coord = this.#board.coordAt(press);
    if (coord === null || !press.isPrimary) return;
    const piece = this.#draft.view.standing[coord];
    const isFinger = press.pointerType === "touch";
    // A finger on a zoomed board has to be free to move the view.
    const mayCarry = this.tool !== "eraser" && !(isFinger && this.#board.isZoomed);
    if (press.button === 2) this.#erase(coord);
    else if (press.button !== 0) return;
    else if (piece !== undefined && mayCarry) this.carry(press, piece, coord);
    else if (isFinger || this.tool === "hand") follow(press, { click: () => this.#use(coord) });
    else this.#paint(press, coord);
  }

  /**
   * A mouse that is dragged with a piece or the eraser uses it once on each square that it crosses.
   * @param {PointerEvent} press
   * @param {string} first
   */
  #paint(press, first) {
    const { tool } = this;
    const done = new Set();
    /** @param {string | null} coord */
    const paint = (coord) => {
      if (coord === null || done.has(coord)) return;
      done.add(coord);
      if (tool !== "eraser") this.#draft.edit({ type: "place", piece: tool, target: coord });
      else if (coord in this.#draft.view.standing) this.#erase(coord);
    };
    follow(press, {
      click: () => this.#use(first),
      drag: (event) => {
        paint(first);
        paint(this.#board.coordAt(event));
      },
    });
  }

  /**
   * Use the tool on a square.
   * @param {string} coord
   */
  #use(coord) {
    const { tool, picked } = this;
    if (tool === "eraser") {
      this.#erase(coord);
    } else if (tool !== "hand") {
      this.#draft.edit({ type: "place", piece: tool, target: coord, toggles: true });
    } else if (picked === null && coord in this.#draft.view.standing) {
      this.pick(coord);
    } else {
      // Without a picked piece this is refused, which tells what to do instead.
      this.pick(null);
      this.#draft.edit({ type: "move", origin: picked ?? coord, target: coord });
    }
  }

  /** @param {string} coord */
  #erase(coord) {
    this.pick(null);
    this.#draft.edit({ type: "remove", origin: coord });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (key in DIRECTIONS || (key === "Enter" && this.cursor === null)) {
      this.cursor = this.#board.stepFrom(this.cursor, DIRECTIONS[key]);
      this.#board.mark("cursor", [this.cursor]);
      this.onchange();
    } else if (this.cursor && (key === "Enter" || key === " ")) this.#use(this.cursor);
    else if (this.cursor && (key === "Delete" || key === "Backspace")) this.#erase(this.cursor);
    else if (key === "Escape" && this.picked) this.pick(null);
    else return;
    event.preventDefault();
  }
}
