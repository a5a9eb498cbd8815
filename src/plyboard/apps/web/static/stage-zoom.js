// Zooming the picture within its frame. On a large board, Ctrl with the wheel and a pinch do it too.

/** @import { Point } from "./stage-types.js" */

import { centreOf } from "./stage-picture.js";
import { followTouches } from "./stage-touches.js";

const LARGEST = 8;
/** Zooming in and out again leaves a rounding error, which is less than this. */
const ROUNDING = 1e-6;
const WHEEL_PIXELS_TO_DOUBLE = 120;
/** A mouse's wheel jumps by far more than a touchpad's pinch does. */
const MOST_WHEEL_PIXELS = 60;

export class Zoom {
  /** Whether the wheel and a pinch zoom the picture, and not the page. */
  takesGestures = false;

  #frame;
  #onChange;
  #level = 1;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} onChange
   */
  constructor(frame, onChange) {
    this.#frame = frame;
    this.#onChange = onChange;
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("touchstart", (event) => this.#beginPinch(event), { passive: false });
  }

  get isZoomed() {
    return this.#level > 1;
  }

  get isLargest() {
    return this.#level === LARGEST;
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor] The point of the window that stays still.
   */
  by(factor, anchor = centreOf(this.#frame)) {
    const svg = this.#frame.querySelector("svg");
    if (!svg || !(factor >= 0)) return;
    const before = svg.getBoundingClientRect();
    const level = Math.min(this.#level * factor, LARGEST);
    this.#level = level < 1 + ROUNDING ? 1 : level;
    this.#frame.style.setProperty("--zoom", String(this.#level));
    this.#frame.classList.toggle("zoomed", this.isZoomed);
    const after = svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#frame.scrollBy(
      after.x + (anchor.x - before.x) * growth - anchor.x,
      after.y + (anchor.y - before.y) * growth - anchor.y,
    );
    this.#onChange();
  }

  reset() {
    this.by(0);
  }

  /**
   * Bring a square to the middle of the frame.
   * @param {Element} square
   * @param {number} [leastWidth] The picture is zoomed until the square has so many pixels.
   */
  centreOn(square, leastWidth = 0) {
    const factor = leastWidth / square.getBoundingClientRect().width;
    if (factor > 1) this.by(factor);
    const [from, to] = [centreOf(this.#frame), centreOf(square)];
    this.#frame.scrollBy(to.x - from.x, to.y - from.y);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.takesGestures || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const distance = isInPixels ? Math.abs(event.deltaY) : Infinity;
    const pixels = Math.sign(event.deltaY) * Math.min(distance, MOST_WHEEL_PIXELS);
    this.by(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), { x: event.clientX, y: event.clientY });
  }

  /** @param {TouchEvent} event */
  #beginPinch(event) {
    const isPageZoomed = (visualViewport?.scale ?? 1) > 1; // Then a pinch is the only way back.
    if (!this.takesGestures || event.touches.length !== 2 || isPageZoomed) return;
    if (!event.cancelable) return; // The browser is scrolling already.
    event.preventDefault();
    let last = pinchOf(event.touches);
    followTouches(event.touches, (move) => {
      if (move.cancelable) move.preventDefault();
      if (move.touches.length !== 2) return;
      const now = pinchOf(move.touches);
      this.by(now.spread / last.spread, last.middle);
      this.#frame.scrollBy(last.middle.x - now.middle.x, last.middle.y - now.middle.y);
      last = now;
    });
  }
}

/** @param {TouchList} touches */
function pinchOf([one, other]) {
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
  return { middle, spread: Math.max(spread, 1) };
}
