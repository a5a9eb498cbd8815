// The bar beside the board, which shows a player's chance.

/** @import { Translator } from "./strings.js" */
/** @import { Analysis } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { h } from "./dom.js";
import { chanceOf, percent } from "./study-values.js";

/** @type {Record<string, string>} */
const COLOURS = {
  white: "#f7f4ec",
  black: "#38332f",
  red: "#d1493f",
  blue: "#3f7fd0",
  yellow: "#edb92e",
  green: "#47a066",
};

/**
 * The colours that go with other names of seats.
 * @type {Record<string, string>}
 */
const ALIASES = { sente: "black", gote: "white" };

/**
 * The colour of a seat's pieces. One that is not named after a colour gets one by its order.
 * @param {string} seat
 * @param {State} state
 */
export function colourOf(seat, { view: { players }, seat_names }) {
  const name = ALIASES[seat_names[seat]] ?? seat_names[seat] ?? seat;
  const spare = Object.values(COLOURS).slice(players.length > 2 ? 2 : 0);
  return Object.hasOwn(COLOURS, name) ? COLOURS[name] : spare[players.indexOf(seat) % spare.length];
}

export class Bar {
  #fill = h("div");
  element = h("div", { class: "chance-bar", role: "meter", hidden: true }, this.#fill);

  #board;
  /** Whether the judge gave a chance, the last time that there was a move to judge. */
  #hasChances = true;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   * @param {{ isOn: boolean, analysis: Analysis | undefined }} analyser
   */
  show(state, t, { isOn, analysis }) {
    const { players, turn, status } = state.view;
    // It keeps its room while it is off, so that switching it on moves nothing.
    this.element.hidden = !state.can_advise || players.length === 1;
    if (analysis?.lines.length) this.#hasChances = analysis.lines[0].chance !== null;
    this.element.classList.toggle("is-off", !isOn || !this.#hasChances);
    const isDuel = players.length === 2;
    const seat = isDuel ? this.#nearSeat(state) : (analysis?.player ?? turn);
    const ending = status.winners.length > 0 ? Number(status.winners.includes(seat)) : 0.5;
    const chance = status.is_over && isDuel ? ending : chanceOf(analysis, seat);
    // While the next answer is awaited the bar fades, and does not swing to the middle and back.
    this.element.classList.toggle("is-unknown", chance === null);
    const rival = players.find((player) => player !== seat) ?? seat;
    this.element.style.background = isDuel ? colourOf(rival, state) : "";
    this.#fill.style.background = colourOf(seat, state) ?? "";
    if (chance !== null) this.#fill.style.height = percent(chance);
    this.element.ariaLabel = t("study-chance", { player: t.player(seat) });
    this.element.ariaValueNow = chance === null ? null : String(Math.round(100 * chance));
  }

  /**
   * The one of two players whose side of the board is at the bottom.
   * @param {State} state
   */
  #nearSeat({ view: { players }, computers }) {
    const [first, second] = players;
    const isSeenBySecond = first in computers && !(second in computers);
    return isSeenBySecond === this.#board.hasAttribute("flipped") ? first : second;
  }
}
