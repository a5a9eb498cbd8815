// Clocks. They count down here for show: only the host drops a flag.

/** @import { Clock } from "./types.js" */

import { h, patch } from "./dom.js";

const TICK_MILLISECONDS = 100;
/** Under so many seconds a clock shows tenths. */
const LOW = 10;
const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export class Clocks {
  #root;
  /** @type {number | undefined} */
  #timer;

  /** @param {HTMLElement} root The clocks are written into its `[data-clock]` elements. */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Record<string, Clock>} clocks The readings to go on from, by player. */
  show(clocks) {
    const readAt = performance.now();
    const isAnyRunning = Object.values(clocks).some((clock) => clock.is_running);
    const draw = () => {
      const seconds = (performance.now() - readAt) / 1000;
      for (const face of this.#root.querySelectorAll("[data-clock]")) {
        drawFace(face, after(clocks[face.getAttribute("data-clock") ?? ""], seconds));
      }
      if (isAnyRunning && this.#root.isConnected) this.#timer = setTimeout(draw, TICK_MILLISECONDS);
    };
    clearTimeout(this.#timer);
    draw();
  }
}

/**
 * Such as 2d 3:00, 1:05:00, 4:59 or 0:07.3. It rounds down, so it never promises too much.
 * @param {number} seconds
 */
export function timeText(seconds) {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return `${days}d ${hours}:${twoDigits(minutes)}`;
  if (hours) return `${hours}:${twoDigits(minutes)}:${twoDigits(seconds % MINUTE)}`;
  const tenths = seconds < LOW ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${minutes}:${twoDigits(seconds % MINUTE)}${tenths}`;
}

/** @param {number} number */
function twoDigits(number) {
  return String(Math.floor(number)).padStart(2, "0");
}

/**
 * A clock as it stands so many seconds after the host read it.
 * @param {Clock} clock
 * @param {number} seconds
 * @returns {Clock}
 */
function after(clock, seconds) {
  const passed = clock.is_running ? seconds : 0;
  const overdrawn = Math.max(passed - clock.delay, 0) - clock.remaining;
  if (overdrawn < 0) {
    return { ...clock, delay: Math.max(clock.delay - passed, 0), remaining: -overdrawn };
  }
  const periodsBegun = clock.periods > 0 ? Math.floor(overdrawn / clock.period) + 1 : 1;
  if (periodsBegun > clock.periods) return { ...clock, delay: 0, remaining: 0, periods: 0 };
  const remaining = periodsBegun * clock.period - overdrawn;
  return { ...clock, delay: 0, remaining, periods: clock.periods - periodsBegun };
}

/**
 * @param {Element} face
 * @param {Clock} clock
 */
function drawFace(face, { delay, remaining, periods, period }) {
  const delayText = delay > 0 ? `+${Math.ceil(delay)}` : "";
  const reserve = periods > 0 ? `+${periods}×${period}` : delayText;
  patch(face, [h("small", {}, reserve), timeText(remaining)]);
  face.classList.toggle("low", remaining < LOW && periods === 0);
}
