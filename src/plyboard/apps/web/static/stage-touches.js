// Following fingers while the picture under them may be replaced.

/**
 * Call a function for each move of the fingers that are down, until one of them is lifted. It may
 * cancel the event, to keep the page from scrolling.
 *
 * Once the element that a touch began on is gone, some browsers go on telling that element, and
 * others tell the window. So both are listened to, and a move may be told twice.
 * @param {TouchList} touches
 * @param {(event: TouchEvent) => void} onMove
 */
export function followTouches(touches, onMove) {
  const controller = new AbortController();
  const options = { signal: controller.signal, passive: false };
  for (const target of [window, ...[...touches].map((touch) => touch.target)]) {
    const listener = /** @type {EventListener} */ (onMove);
    target.addEventListener("touchmove", listener, options);
    target.addEventListener("touchend", () => controller.abort(), options);
    target.addEventListener("touchcancel", () => controller.abort(), options);
  }
}
