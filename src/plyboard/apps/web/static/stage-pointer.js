// The mouse and the finger on the picture. A finger that is not on a piece is left to the browser,
// which scrolls or zooms the page and then cancels the press.

/** @import { Session } from "./session.js" */
/** @import { Hints } from "./stage-hints.js" */
/** @import { Picture } from "./stage-picture.js" */
/** @import { Sender } from "./stage-sender.js" */
/** @import { Place, Point } from "./stage-types.js" */
/** @import { Zoom } from "./stage-zoom.js" */

import { followTouches } from "./stage-touches.js";

/** A press becomes a drag once it has gone so many pixels. */
const DRAG_FROM = { mouse: 4, finger: 8 };
/** A finger cannot be trusted to hit a square that is narrower than so many pixels. */
const FINE_SQUARE = 30;

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Place | null} place
 * @property {Point} point Where the pointer last was, or until it has moved where it began.
 * @property {boolean} isFinger
 * @property {boolean} canDrag
 * @property {boolean} hasMoved
 * @property {boolean} isRepeat
 */

/** @typedef {{ picture: Picture, sender: Sender, hints: Hints, zoom: Zoom }} Parts */

export class Pointer {
  #board;
  #session;
  #parts;
  /** @type {Press | null} */
  #press = null;
  /**
   * What a finger has just left. It counts only if the browser goes on to call that a click, which
   * it does not after a long press, or a touch that stops the page from gliding.
   * @type {Place | null}
   */
  #tapped = null;

  /**
   * @param {HTMLElement} board
   * @param {Session} session
   * @param {Parts} parts
   */
  constructor(board, session, parts) {
    this.#board = board;
    this.#session = session;
    this.#parts = parts;
    const { element } = parts.picture;
    element.addEventListener("pointerdown", (event) => this.#begin(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointercancel", () => this.#cancel());
    element.addEventListener("pointerleave", () => parts.hints.hover(undefined));
    element.addEventListener("click", (event) => this.#tap(event));
    element.addEventListener("mousedown", (event) => {
      // Pointer events do not count clicks.
      if (this.#press) this.#press.isRepeat = event.detail > 1;
    });
    element.addEventListener("touchstart", (event) => this.#holdPageStill(event), {
      passive: true,
    });
    // A browser waits for a script before it scrolls only if such a listener was there all along.
    element.addEventListener("touchmove", () => {}, { passive: false });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#cancel();
    if (event.button !== 0 || !event.isPrimary) return;
    const point = { x: event.clientX, y: event.clientY };
    const place = this.#parts.picture.placeAt(point);
    if (!place && !(event.target instanceof SVGElement)) return; // It is on a scroll bar.
    this.#press = {
      id: event.pointerId,
      place,
      point,
      isFinger: event.pointerType === "touch",
      canDrag: this.#isDraggable(place) && this.#board.getAttribute("drag") !== "off",
      hasMoved: false,
      isRepeat: false,
    };
    this.#parts.picture.element.setPointerCapture(event.pointerId);
  }

  /** @param {TouchEvent} event */
  #holdPageStill({ touches }) {
    const press = this.#press;
    if (!press?.canDrag) return;
    followTouches(touches, (event) => {
      if (this.#press === press && event.cancelable) event.preventDefault();
    });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { picture, hints, sender, zoom } = this.#parts;
    const [press, point] = [this.#press, { x: event.clientX, y: event.clientY }];
    if (press?.id !== event.pointerId) {
      if (event.pointerType !== "touch") hints.hover(picture.placeAt(point)?.coord);
      return;
    }
    const [right, down] = [point.x - press.point.x, point.y - press.point.y];
    const least = press.isFinger ? DRAG_FROM.finger : DRAG_FROM.mouse;
    if (!press.hasMoved && Math.hypot(right, down) < least) return;
    if (press.canDrag && press.place) {
      if (!press.hasMoved) sender.lift(press.place);
      hints.carry(press.place, point);
    } else if (zoom.isZoomed && !press.isFinger) {
      picture.element.scrollBy(-right, -down);
      press.place = null;
    }
    press.hasMoved = true;
    press.point = point;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const { picture, sender } = this.#parts;
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    const origin = press.place;
    if (!origin) return;
    const end = press.hasMoved ? picture.placeAt({ x: event.clientX, y: event.clientY }) : origin;
    const isAtOrigin = end?.coord === origin.coord && end?.hand === origin.hand;
    if (press.canDrag && press.hasMoved) this.#drop(origin, isAtOrigin ? origin : end);
    else if (isAtOrigin && press.isFinger) this.#tapped = origin;
    else if (isAtOrigin) sender.click(origin, { isRepeat: press.isRepeat });
    else if (!press.isFinger) this.#strayFrom(origin, end);
  }

  /**
   * A piece that is dropped where it came from stays picked, and one off the board is put down.
   * @param {Place} origin
   * @param {Place | null} end
   */
  async #drop(origin, end) {
    const { hints, sender } = this.#parts;
    const target = end === origin ? undefined : end?.coord;
    const putAway = hints.drop(target);
    if (target) await sender.drag(origin, target, true);
    else if (end !== origin) await sender.putDown();
    putAway();
  }

  /**
   * The mouse was pressed on one place and released on another, and no piece went along.
   * @param {Place} origin
   * @param {Place | null} end
   */
  #strayFrom(origin, end) {
    const { picture, sender } = this.#parts;
    const isPiece = origin.hand !== undefined || picture.item(origin.coord);
    if (!isPiece || !end?.coord) return;
    if (this.#board.getAttribute("drag") !== "off") sender.drag(origin, end.coord, false);
    else if (this.#isDraggable(origin)) sender.lift(origin);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const place = this.#tapped;
    this.#tapped = null;
    if (!place) return;
    const preview = this.#isFine(place);
    this.#parts.sender.click(place, { preview, isRepeat: event.detail > 1 });
  }

  /** The browser has taken the press for a scroll, or a second finger or button has come. */
  #cancel() {
    const press = this.#press;
    [this.#press, this.#tapped] = [null, null];
    if (press?.place && press.canDrag && press.hasMoved) this.#drop(press.place, null);
  }

  /** @param {Place | null} place */
  #isDraggable(place) {
    const state = this.#session.state;
    if (!place || !state?.can_move) return false;
    return Boolean(place.hand) || state.draggable.includes(place.coord ?? "");
  }

  /**
   * A game with keys is played in many small steps, so it is spared the second tap.
   * @param {Place} place
   */
  #isFine({ coord }) {
    const box = this.#parts.picture.square(coord)?.getBoundingClientRect();
    if (!box || Object.keys(this.#session.state?.keys ?? {}).length > 0) return false;
    return Math.max(box.width, box.height) * (visualViewport?.scale ?? 1) < FINE_SQUARE;
  }
}
