// The clocks of a live game. They count down here for show: only the server drops a flag.

import { h, patch } from "./dom.js";

const TICK = 100; // milliseconds
const LOW = 10; // Under so many seconds a clock shows tenths.
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** A clock as it stands so many seconds after the host read it. */
function after({ is_running, delay, remaining, periods, period }, seconds) {
  const passed = is_running ? seconds : 0;
  const overdrawn = Math.max(passed - delay, 0) - remaining;
  if (overdrawn < 0) return { delay: Math.max(delay - passed, 0), remaining: -overdrawn, periods };
  const begun = periods && Math.floor(overdrawn / period) + 1;
  if (!periods || begun > periods) return { delay: 0, remaining: 0, periods: 0 };
  return { delay: 0, remaining: begun * period - overdrawn, periods: periods - begun };
}

/** Such as 2d 3:00, 1:05:00, 4:59 or 0:07.3. It rounds down, so it never promises too much. */
function timeText(seconds) {
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return `${days}d ${hours}:${two(minutes)}`;
  if (hours) return `${hours}:${two(minutes)}:${two(seconds % MINUTE)}`;
  const tenths = seconds < LOW ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${minutes}:${two(seconds % MINUTE)}${tenths}`;
}

export class Clocks {
  #timer = null;

  /** It writes into the `[data-clock]` elements under `root`. */
  constructor(root) {
    this.root = root;
  }

  /** Go on from these readings, by player. */
  show(clocks) {
    const readAt = performance.now();
    const draw = () => {
      for (const face of this.root.querySelectorAll("[data-clock]")) {
        const clock = clocks[face.dataset.clock];
        const { delay, remaining, periods } = after(clock, (performance.now() - readAt) / 1000);
        const extra = periods ? `+${periods}×${clock.period}` : delay > 0 && `+${Math.ceil(delay)}`;
        patch(face, [h("small", {}, extra), new Text(timeText(remaining))]);
        face.classList.toggle("low", remaining < LOW && !periods);
      }
      const goesOn = this.root.isConnected && Object.values(clocks).some((clock) => clock.is_running);
      if (goesOn) this.#timer = setTimeout(draw, TICK);
    };
    clearTimeout(this.#timer);
    draw();
  }
}
