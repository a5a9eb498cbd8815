// "How to play". Its text has headings that start with `#`, lists whose items start with `-`, `*`
// or a number, and paragraphs with blank lines between. Nothing in it is read as HTML.

/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */
/** @import { Guide } from "./wording-types.js" */

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";

const HEADING = /^#+ /;
const BULLET = /^[-*] +/;
const NUMBER = /^\d+[.)] +/;
/** A new block starts after a blank line, after a heading, and at a heading or a list's item. */
const BETWEEN_BLOCKS = /\n\s*\n|(?<=^#+ .*)\n|\n(?= *(?:#+|[-*]|\d+[.)]) )/m;

/**
 * @param {ParentNode} parent
 * @param {State} state
 * @param {Translator} t
 */
export function openGuide(parent, { guide }, t) {
  const title = t("title-of-guide", { game: titleOf(guide, t) });
  openDialog(parent, title, [guideContent(guide, t)], t).classList.add("has-guide");
}

/**
 * A guide as an element. A page's own words for `guide-VARIANT` or `guide-GAME` come first.
 * @param {Guide} guide
 * @param {Translator} [t]
 */
export function guideContent({ names, text }, t) {
  const own = names.map((name) => t?.own(`guide-${name}`)).find(Boolean);
  // It takes the focus, so that the keyboard can scroll it.
  const content = h("div", { class: "guide", tabindex: 0 });
  for (const block of (own ?? text).split(BETWEEN_BLOCKS)) {
    if (block.trim()) addBlock(content, block.trim().replace(/\s*\n\s*/g, " "));
  }
  return content;
}

/**
 * The variant's name, unless that says nothing without the game's.
 * @param {Guide} guide
 * @param {Translator} t
 */
function titleOf({ names }, t) {
  return t(`title-${names[0]}`, {}, t.term(names[0]));
}

/**
 * @param {HTMLElement} content
 * @param {string} block
 */
function addBlock(content, block) {
  if (HEADING.test(block)) content.append(h("h3", {}, block.replace(HEADING, "")));
  else if (BULLET.test(block)) addItem(content, "ul", block.replace(BULLET, ""));
  else if (NUMBER.test(block)) addItem(content, "ol", block.replace(NUMBER, ""));
  else content.append(h("p", {}, block));
}

/**
 * Add an item to the list at the end, or start one.
 * @param {HTMLElement} content
 * @param {"ul" | "ol"} tag
 * @param {string} text
 */
function addItem(content, tag, text) {
  if (content.lastElementChild?.localName !== tag) content.append(h(tag));
  content.lastElementChild?.append(h("li", {}, text));
}
