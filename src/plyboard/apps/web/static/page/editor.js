// Setting a position up: by placing pieces, or by pasting a FEN, an ID or a whole record.

/** @import { Translator } from "../strings.js" */
/** @import { Options, Origin, Outcome } from "./editor-types.js" */

import { h } from "../dom.js";
import { EditorDialog } from "./editor-dialog.js";
import { Draft } from "./editor-draft.js";
import { PasteDialog } from "./editor-paste.js";

/** @typedef {{ game: string, variants: string[], presets?: Record<string, Options> }} Card */

for (const name of ["editor.css", "editor-controls.css", "editor-paste.css"]) {
  document.head.append(h("link", { rel: "stylesheet", href: new URL(name, import.meta.url).href }));
}

/**
 * Edit the position of a table, or else the start of a card's game with some options.
 * @param {object} given
 * @param {Translator} given.t
 * @param {string} given.theme
 * @param {Card} given.card
 * @param {Options} [given.options]
 * @param {Origin | null} [given.origin]
 * @returns {Promise<Outcome>}
 */
export async function openEditor({ t, theme, card, options = {}, origin = null }) {
  const [variant] = card.variants;
  const usual = variant && !options.preset ? { variant } : {};
  const request = origin ?? { game: card.game, options: { ...usual, ...options } };
  return new EditorDialog(await Draft.open(request, theme), kindsOf(card), t).closed();
}

/**
 * Ask for a text, and find out what it is. The game of `origin` is tried first.
 * @param {object} given
 * @param {Translator} given.t
 * @param {string} [given.theme]
 * @param {Origin | null} [given.origin]
 * @returns {Promise<Outcome>}
 */
export async function openPaste({ t, theme = pageTheme(), origin = tableInView() }) {
  const outcome = await new PasteDialog(t, theme, origin).closed();
  if (!(outcome && "sheet" in outcome)) return outcome;
  return new EditorDialog(await Draft.open(outcome, theme), [], t).closed();
}

/**
 * The variants of a card, or else its presets, such as the sizes of a Go board.
 * @param {Card} card
 * @returns {[string, Options][]}
 */
function kindsOf({ variants, presets = {} }) {
  return variants.length
    ? variants.map((variant) => [variant, { variant }])
    : Object.entries(presets);
}

function pageTheme() {
  return getComputedStyle(document.documentElement).colorScheme === "dark" ? "dark" : "light";
}

function tableInView() {
  const table = document.querySelector("ply-board")?.getAttribute("data-table");
  return table ? { table } : null;
}
