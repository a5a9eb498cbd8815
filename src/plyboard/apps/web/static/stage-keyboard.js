// The keyboard on the picture: a game's own arrow keys, or else a cursor that goes over the squares.

/** @import { PlyBoard } from "./board.js" */
/** @import { Picture } from "./stage-picture.js" */
/** @import { Sender } from "./stage-sender.js" */
/** @import { Place, Point } from "./stage-types.js" */

import { centreOf } from "./stage-picture.js";

/** @type {Record<string, Point & { name: string }>} */
const ARROWS = {
  ArrowUp: { name: "up", x: 0, y: -1 },
  ArrowDown: { name: "down", x: 0, y: 1 },
  ArrowLeft: { name: "left", x: -1, y: 0 },
  ArrowRight: { name: "right", x: 1, y: 0 },
};
/** A square that lies off the arrow's line counts as so many times farther. */
const COST_OF_STRAYING = 3;

export class Keyboard {
  #board;
  #picture;
  #sender;
  #describe;
  /** @type {Place} */
  #cursor = {};

  /**
   * @param {PlyBoard} board
   * @param {Picture} picture
   * @param {Sender} sender
   * @param {(place: Place) => void} describe Tells a screen reader what the cursor is on.
   */
  constructor(board, picture, sender, describe) {
    this.#board = board;
    this.#picture = picture;
    this.#sender = sender;
    this.#describe = describe;
    const { element } = picture;
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("mousedown", () => this.#setClicked(true));
    element.addEventListener("blur", () => {
      // The focus stays here while another window is in front.
      const root = /** @type {ShadowRoot} */ (element.getRootNode());
      if (root.activeElement !== element) this.#setClicked(false);
    });
    // A game's keys go on working after a press of Undo, which takes the focus.
    board.addEventListener("keydown", (event) => this.#playByKey(event), { capture: true });
  }

  /** Put the cursor on a picture that has been drawn anew. */
  showCursor() {
    this.#atCursor()?.classList.add("cursor");
  }

  /** @param {boolean} isClicked After a click the arrow keys are for stepping through the moves. */
  #setClicked(isClicked) {
    this.#picture.element.classList.toggle("is-clicked", isClicked);
  }

  /** @param {KeyboardEvent} event */
  #playByKey(event) {
    const state = this.#board.state;
    const move = state?.keys[ARROWS[event.key]?.name];
    const [target] = event.composedPath();
    if (!state || !move || hasModifier(event) || !(target instanceof Element)) return;
    const isOnPicture = target === this.#picture.element;
    const isElsewhere = !target.closest("input, select, textarea, dialog") && state.is_present;
    if (!(isOnPicture ? state.can_move || state.is_present : isElsewhere && state.can_move)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#board.play(move);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (hasModifier(event)) return;
    const { key } = event;
    const hasKeys = Object.keys(this.#board.state?.keys ?? {}).length > 0;
    const hasCursor = !hasKeys && !this.#picture.element.classList.contains("is-clicked");
    if (key === "Escape") {
      this.#sender.letGo();
    } else if (hasCursor && key in ARROWS) {
      this.#step(ARROWS[key]);
    } else if (hasCursor && (key === "Enter" || key === " ") && this.#atCursor()) {
      if (!event.repeat) this.#sender.click(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
    if (key !== "Escape") event.stopPropagation();
  }

  #atCursor() {
    const { coord, hand } = this.#cursor;
    return hand ? this.#picture.pieceAt({ hand }) : this.#picture.square(coord);
  }

  /**
   * Go to the nearest square or piece in hand that way on the screen, however the board is turned.
   * @param {Point} way
   */
  #step(way) {
    const picture = this.#picture;
    const here = this.#atCursor();
    const from = centreOf(here ?? picture.element);
    let [least, next] = [Infinity, here];
    for (const each of [
      ...picture.marked("coord").values(),
      ...picture.marked("prefix").values(),
    ]) {
      const { x, y } = centreOf(each);
      const along = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = (x - from.x) * way.y + (y - from.y) * way.x;
      const cost = Math.abs(along) + COST_OF_STRAYING * Math.abs(aside);
      if (cost < least && (along >= 1 || !here)) [least, next] = [cost, each];
    }
    if (!next || next === here) return;
    here?.classList.remove("cursor");
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#cursor = { coord: next.dataset.coord, hand: next.dataset.prefix };
    this.showCursor();
    this.#describe(this.#cursor);
  }
}

/** @param {KeyboardEvent} event */
function hasModifier({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}
