// The buttons of the header and of a table's bar.

/** @import { Attributes } from "../dom.js" */

import { named, onceButton } from "../buttons.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";

/**
 * A button with a sign and a name. Where there is little room, the sign stands alone.
 * @param {string} id
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} name
 * @param {() => unknown} press
 * @param {Attributes} [attributes]
 */
export function tool(id, sign, name, press, attributes = {}) {
  const face = [icon(sign), h("span", { class: "word" }, name)];
  return onceButton(id, face, press, { ...named(name), ...attributes });
}
