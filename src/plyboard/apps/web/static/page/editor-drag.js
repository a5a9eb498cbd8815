// Following one press of a pointer, and the picture of a piece that it carries.

import { picture } from "../dom.js";

const LEAST_DRAG = 6; // In pixels. A press that moves less is a click.

/** @typedef {(event: PointerEvent) => void} Handler */
/** @typedef {{ click?: Handler, drag?: Handler, drop?: Handler, end?: () => void }} Handlers */

/**
 * Call `click` if a press ends where it began, and otherwise `drag` as it moves and then `drop`.
 * `end` comes first, and alone if the browser or a second finger takes the gesture over.
 * @param {PointerEvent} press
 * @param {Handlers} handlers
 * @param {boolean} [mayScroll] Whether `touch-action` may turn a finger's drag into scrolling.
 */
export function follow(press, { click, drag, drop, end }, mayScroll = false) {
  const listening = new AbortController();
  const { signal } = listening;
  let hasMoved = false;
  const stop = () => {
    listening.abort();
    end?.();
  };
  /** @type {Handler} */
  const move = (event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    hasMoved ||= distance >= LEAST_DRAG;
    if (hasMoved) drag?.(event);
  };
  /** @type {Handler} */
  const release = (event) => {
    stop();
    (hasMoved ? drop : click)?.(event);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", stop, { signal });
  addEventListener("pointerdown", (event) => event !== press && stop(), { signal });
  if (drag && !mayScroll) {
    const holdStill = (/** @type {TouchEvent} */ event) => event.preventDefault();
    press.target?.addEventListener("touchmove", /** @type {EventListener} */ (holdStill), {
      signal,
      passive: false,
    });
  }
}

/**
 * A piece that shows under the pointer from its first `moveTo` on.
 * @param {Element} parent
 * @param {string} svg
 * @param {number} size In pixels.
 */
export function carried(parent, svg, size) {
  const ghost = picture(svg);
  ghost.classList.add("carried");
  ghost.style.width = `${size}px`;
  return {
    /**
     * @param {PointerEvent} event
     * @param {boolean} isOffTheBoard
     */
    moveTo({ clientX, clientY }, isOffTheBoard) {
      if (!ghost.isConnected) parent.append(ghost);
      ghost.style.translate = `${clientX - size / 2}px ${clientY - size / 2}px`;
      ghost.classList.toggle("off", isOffTheBoard);
    },
    remove: () => ghost.remove(),
  };
}
