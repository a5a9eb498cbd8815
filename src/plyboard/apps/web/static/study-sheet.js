// Lays a tree of moves out as a score sheet: the main line in columns, and variations as text.

/** @import { Translator } from "./strings.js" */
/** @import { MoveTree } from "./study-tree.js" */
/** @import { Entry, Verdict } from "./study-types.js" */

import { button } from "./buttons.js";
import { h } from "./dom.js";
import { endingText, labelText } from "./phrases.js";
import { entryText, faultText, GLYPHS, isSameTurn, numberText, TONES } from "./study-notation.js";

/** Variations that lie deeper than this are not indented any further. */
const DEEPEST = 6;
const LONGEST_IN_LINE = 120;

/**
 * @typedef {object} Source
 * @property {MoveTree} tree
 * @property {string[]} players
 * @property {boolean} countsEachMove
 * @property {Map<number, Verdict>} verdicts By place.
 * @property {(at: number) => void} choose
 * @property {(entry: Entry, verdict: Verdict) => void} showBetter
 * @property {Translator} t
 */

export class Sheet {
  /**
   * The rows and the paragraphs between them, from the top.
   * @type {HTMLElement[]}
   */
  blocks = [];

  #source;
  /** @type {HTMLElement | null} */
  #row = null;
  /**
   * The latest move in the columns.
   * @type {Entry | undefined}
   */
  #latest;
  /** The place of the main line that is being laid out. */
  #at = 0;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    const { tree } = source;
    for (const entry of tree.mainLine) {
      this.#addToMainLine(entry);
      this.#addVariations(tree.variationsAfter(entry.parent));
    }
    this.#addVariations(tree.variationsAfter(tree.mainLine.at(-1)?.at ?? 0));
  }

  /** @param {Entry} entry */
  #addToMainLine(entry) {
    const { tree, verdicts, t } = this.#source;
    this.#at = entry.at;
    if (tree.isMatch && entry.round && entry.round !== this.#latest?.round) {
      this.#interrupt("round", t("study-round", { number: entry.round }));
    }
    this.#interrupt("comment", entry.preface);
    if (entry.number === undefined) this.#addOutsideColumns(entry);
    else this.#cellFor(entry).append(this.#button(entry));
    this.#interrupt("fault error", faultText(entry, t));
    this.#interrupt("comment", entry.comment);
    const verdict = verdicts.get(entry.at);
    if (verdict?.judgement) this.#addVerdict(entry, verdict);
    if (entry.round_end) this.#interrupt("ending", endingText(entry.round_end, t, true));
  }

  /**
   * Put a paragraph across the columns, if there is anything to say.
   * @param {string} kind
   * @param {string | (Node | string)[] | undefined} content
   */
  #interrupt(kind, content) {
    if (!content) return;
    this.#addBlock(h("div", { class: kind }, content));
  }

  /**
   * It is named after its place, so that one that is added leaves all others in the page alone.
   * @param {HTMLElement} block
   */
  #addBlock(block, at = this.#at) {
    block.dataset.id = `${block.className} ${at}`;
    this.blocks.push(block);
    this.#row = null;
    return block;
  }

  /** @param {Entry} entry */
  #addOutsideColumns(entry) {
    const last = this.blocks.at(-1);
    if (last?.className === "aside") last.append(this.#button(entry));
    else this.#interrupt("aside", [this.#button(entry)]);
  }

  /** @param {Entry} entry */
  #cellFor(entry) {
    const { countsEachMove, players } = this.#source;
    const [latest, seat] = [this.#latest, entry.seat ?? 0];
    this.#latest = entry;
    if (this.#row?.lastElementChild && isSameTurn(latest, entry)) return this.#row.lastElementChild;
    const number = h("span", { class: "number" }, entry.number);
    const fitsInRow = players.length === 1 || seat > (latest?.seat ?? 0);
    const firstFree = this.#row && fitsInRow ? (latest?.seat ?? 0) + 1 : 0;
    if (!this.#row || !fitsInRow) {
      this.#row = this.#addBlock(h("div", { class: "turns" }, !countsEachMove && number));
    }
    for (let skipped = firstFree; skipped < seat; skipped += 1) {
      this.#row.append(h("span", { class: "skipped", "aria-hidden": "true" }, "…"));
    }
    return this.#row.appendChild(h("span", { class: "turn" }, countsEachMove && number));
  }

  /**
   * @param {Entry} entry
   * @param {Verdict} verdict
   */
  #addVerdict(entry, verdict) {
    const { showBetter, t } = this.#source;
    const label = verdict.better?.line.labels[0];
    const better = label && t("study-better", { move: labelText(label, t) });
    this.#interrupt(`verdict ${verdict.judgement}`, [
      h("b", {}, t(`study-${verdict.judgement}`)),
      better ? button(`better ${entry.at}`, better, () => showBetter(entry, verdict)) : "",
    ]);
  }

  /**
   * A stack stands in for recursion, since a file may nest thousands of variations.
   * @param {Entry[]} openers
   */
  #addVariations(openers) {
    const { tree } = this.#source;
    /** @type {(entries: Entry[], depth: number) => Stretch[]} */
    const stretches = (entries, depth) =>
      entries.map((first) => ({ line: [first, ...tree.lineAfter(first.at)], from: 0, depth }));
    const stack = stretches(openers, 1).reverse();
    for (let stretch = stack.pop(); stretch; stretch = stack.pop()) {
      const { line, from, depth } = stretch;
      /** @param {Entry} entry */
      const alternatives = (entry) =>
        entry.opens_variation ? [] : tree.variationsAfter(entry.parent);
      let last = from;
      while (last < line.length - 1 && alternatives(line[last]).length === 0) last += 1;
      this.#addStretch(line.slice(from, last + 1), depth);
      const inner = alternatives(line[last]);
      if (last < line.length - 1) stack.push({ line, from: last + 1, depth });
      else inner.push(...tree.variationsAfter(line[last].at));
      stack.push(...stretches(inner, depth + 1).reverse());
    }
  }

  /**
   * @param {Entry[]} entries
   * @param {number} depth
   */
  #addStretch(entries, depth) {
    const kind = entries[0].opens_variation ? "variation opens" : "variation";
    const block = h("div", { class: kind, "data-depth": Math.min(depth, DEEPEST) });
    entries.forEach((entry, index) => {
      block.append(...this.#inText(entry, entries[index - 1]));
    });
    this.#addBlock(block, entries[0].at);
  }

  /**
   * @param {Entry} entry
   * @param {Entry | undefined} previous
   */
  #inText(entry, previous) {
    const { countsEachMove, t } = this.#source;
    const needsNumber = entry.number !== previous?.number || previous?.comment || entry.preface;
    const number = needsNumber ? numberText(entry, countsEachMove) : "";
    /** @type {(kind: string, text?: string | false) => HTMLElement[]} */
    const said = (kind, text) => (text ? [h("span", { class: kind }, text)] : []);
    return [
      ...said("comment", entry.is_trial && entry.opens_variation && t("study-not-in-file")),
      ...said("comment", entry.preface),
      h("span", { class: "move" }, said("number", number), this.#button(entry)),
      ...said("fault error", faultText(entry, t)),
      ...said(isLong(entry.comment) ? "comment long" : "comment", entry.comment),
      ...said("comment", entry.round_end && endingText(entry.round_end, t, true)),
    ];
  }

  /** @param {Entry} entry */
  #button(entry) {
    const { verdicts, choose, t } = this.#source;
    const judgement = verdicts.get(entry.at)?.judgement;
    const glyph = entry.glyph ?? (judgement ? GLYPHS[judgement] : "");
    const text = [entryText(entry, t) + glyph, entry.assessment].filter(Boolean).join(" ");
    const kinds = [TONES[glyph], entry.is_roll && "roll", entry.is_unplayable && "unplayable"];
    return button(`ply ${entry.at}`, text, () => choose(entry.at), {
      class: kinds.filter(Boolean).join(" ") || null,
      tabindex: -1,
    });
  }
}

/**
 * Whether a comment in a variation needs a paragraph of its own.
 * @param {string} [comment]
 */
function isLong(comment = "") {
  return comment.length > LONGEST_IN_LINE || comment.includes("\n");
}

/** @typedef {{ line: Entry[], from: number, depth: number }} Stretch */
