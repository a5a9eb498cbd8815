// Buttons. Each has a `data-id`, by which it outlasts a reply.

/** @import { Attributes, Child } from "./dom.js" */

import { h } from "./dom.js";

/**
 * A button that may be pressed again and again, as for stepping through a game.
 * @param {string} id
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} press
 * @param {Attributes} [attributes]
 */
export function button(id, label, press, attributes = {}) {
  return h("button", { type: "button", "data-id": id, onclick: press, ...attributes }, label);
}

/**
 * A button for what must not happen twice. It ignores the second half of a double click, also one
 * that began on the button that was in its place, and the repeats of a key that is held down.
 * @param {string} id
 * @param {Child | Child[]} label
 * @param {() => unknown} press
 * @param {Attributes} [attributes]
 */
export function onceButton(id, label, press, attributes = {}) {
  /** @param {KeyboardEvent} event */
  const ignoreRepeats = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  /** @param {MouseEvent} event */
  const pressOnce = (event) => {
    if (event.detail < 2) press();
  };
  return button(id, label, pressOnce, { onkeydown: ignoreRepeats, ...attributes });
}

/**
 * The attributes that name a button whose face is only a sign.
 * @param {string} name
 */
export function named(name) {
  return { "aria-label": name, title: name };
}
