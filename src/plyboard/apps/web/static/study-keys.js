// Which keys step through a game, and when they are meant for something else.

/** @import { Way } from "./study-tree.js" */

/** @type {Record<string, Way>} */
const WAYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "first",
  End: "last",
};

/** @param {KeyboardEvent} event */
export function isForStudy(event) {
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isInField = event
    .composedPath()
    .some((each) => each instanceof HTMLElement && isField(each));
  return !event.defaultPrevented && !hasModifier && !isInField;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Way | undefined}
 */
export function wayOf({ key }) {
  return WAYS[key];
}

/**
 * Give a board with `autofocus` the keys that are pressed while nothing has the focus, or only a
 * button or a link of the page's, which has no use for them.
 * @param {HTMLElement} board
 * @param {{ key: (event: KeyboardEvent) => void }} study
 */
export function listenToPage(board, study) {
  // The document outlives a board, and must not keep it alive.
  const [boardRef, studyRef] = [new WeakRef(board), new WeakRef(study)];
  document.addEventListener("keydown", pageListener(boardRef, studyRef));
}

/**
 * @param {WeakRef<HTMLElement>} boardRef
 * @param {WeakRef<{ key: (event: KeyboardEvent) => void }>} studyRef
 */
function pageListener(boardRef, studyRef) {
  /** @param {KeyboardEvent} event */
  return function listener(event) {
    const board = boardRef.deref();
    if (!board) return document.removeEventListener("keydown", listener);
    const isWanted = board.hasAttribute("autofocus") && board.checkVisibility();
    const isFree = event.target instanceof Element && event.target.matches("body, button, a");
    if (isWanted && isFree) studyRef.deref()?.key(event);
  };
}

/** @param {HTMLElement} element */
function isField(element) {
  return element.matches("input, select, textarea, dialog") || element.isContentEditable;
}
