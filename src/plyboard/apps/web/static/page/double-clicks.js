// A press of one of the page's buttons may put a dialog or a board under the pointer. The second
// half of a double click was not meant for that, and is dropped.

/** The milliseconds and the pixels within which two presses are a double click. */
const [SOON, NEAR] = [500, 4];

export function dropStraySecondClicks() {
  /** @type {{ button: Element, click: MouseEvent } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const dropIfStray = (event) => {
    if (!first || event.composedPath().includes(first.button)) return;
    // A board listens to pointer events, which do not count clicks.
    const isSecond =
      event.type === "pointerdown" ? isOnBoardAfter(event, first.click) : event.detail > 1;
    if (!isSecond) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** @param {MouseEvent} click */
  const noteFirst = (click) => {
    const button = click.target instanceof Element && click.target.closest("button");
    if (click.detail === 1) first = button ? { button, click } : null;
  };

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, dropIfStray, { capture: true });
  }
  addEventListener("click", noteFirst, { capture: true });
}

/**
 * @param {MouseEvent} event
 * @param {MouseEvent} click
 */
function isOnBoardAfter(event, click) {
  const isOnBoard = event.target instanceof Element && event.target.matches("ply-board");
  const distance = Math.hypot(event.x - click.x, event.y - click.y);
  return isOnBoard && event.timeStamp - click.timeStamp < SOON && distance < NEAR;
}
