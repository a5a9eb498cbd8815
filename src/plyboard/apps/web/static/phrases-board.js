// Words for what is on the board: its squares, its pieces, and the text within its picture.

/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

/**
 * The name of the piece on a square, with its owner, or "" if there is none.
 * @param {State} state
 * @param {string} coord
 * @param {Translator} t
 */
export function pieceText({ view }, coord, t) {
  if (!Object.hasOwn(view.items, coord)) return "";
  const { name, owner } = view.items[coord];
  // One of the attackers is called an attacker, which needs no owner before it.
  if (!owner || owner.startsWith(name)) return t.term(name);
  return t("picture-piece", { seat: t.seat(owner), term: t.term(name) });
}

/**
 * A square's name, or else its row and column.
 * @param {State} state
 * @param {string} coord
 */
export function squareText({ squares }, coord) {
  const name = Object.hasOwn(squares, coord) ? squares[coord] : coord;
  return name.replace(/^(\d+)\|(\d+)$/, "($1, $2)");
}

/**
 * Put the words within a host's picture into the page's language. `data-word` holds phrases with
 * spaces between, each a name and its slots, as in `piece?seat=white&term=pawn has-moved`.
 * @param {Element} picture
 * @param {Translator} t
 */
export function translatePicture(picture, t) {
  for (const element of picture.querySelectorAll("[data-word]")) {
    const phrases = (element.getAttribute("data-word") ?? "").split(" ");
    const text = phrases.map((phrase) => phraseText(phrase, t)).join(t("list-comma"));
    if (element.textContent !== text) element.textContent = text;
  }
  if (t.spoken === "en") return;
  const root = picture.closest("svg") ?? picture.querySelector("svg");
  if (root?.hasAttribute("aria-label")) root.setAttribute("aria-label", t("picture-board"));
}

/**
 * The slots `seat` and `term` are translated too. A name that has no phrase is a term.
 * @param {string} phrase
 * @param {Translator} t
 */
function phraseText(phrase, t) {
  const [name, query] = phrase.split("?");
  const slots = Object.fromEntries(new URLSearchParams(query));
  if (slots.seat) slots.seat = t.seat(slots.seat);
  if (slots.term) slots.term = t.term(slots.term);
  return t(`picture-${name}`, slots, t.term(name));
}
