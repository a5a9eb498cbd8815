// The form's seats: who is a human, which computer has the others, and how long it may think.

/** @import { Translator } from "../strings.js" */
/** @import { InputEvent } from "./fields.js" */
/** @import { Seating, Setup } from "./types.js" */

import { h } from "../dom.js";
import { engineText } from "../phrases.js";
import { choice, labelled } from "./fields.js";

const HUMAN = "";
const USUAL_COMPUTER = "medium";
const MOST_SECONDS = 10;

export class SeatFields {
  seconds;
  /**
   * What the person has chosen, by seat.
   * @type {Record<string, string>}
   */
  #chosen = {};
  #earlier;

  /** @param {Seating} [earlier] That of the table in view. */
  constructor(earlier) {
    this.#earlier = earlier?.computers;
    this.seconds = earlier?.seconds ?? 1;
  }

  /**
   * The computers by seat.
   * @param {Setup} setup
   */
  computers(setup) {
    const seats = setup.players.map((seat) => [seat, this.#occupant(seat, setup)]);
    return Object.fromEntries(seats.filter(([, occupant]) => occupant !== HUMAN));
  }

  /**
   * @param {Setup} setup
   * @param {Translator} t
   */
  rows(setup, t) {
    /** @type {[string, string][]} An engine has no words, and goes by its program. */
    const computers = setup.computers.map((each) => [
      each,
      t(`computer-${each}`, {}, engineText(each)),
    ]);
    return setup.players.map((seat) => {
      const [name, occupant] = [`seat ${seat}`, this.#occupant(seat, setup)];
      const menu = choice(name, [[HUMAN, t("human")], ...computers], occupant, (chosen) => {
        this.#chosen[seat] = chosen;
      });
      return labelled(name, t.player(seat), menu);
    });
  }

  /** @param {Translator} t */
  secondsRow(t) {
    /** @param {InputEvent} event */
    const onchange = ({ target }) => {
      if (target.reportValidity()) this.seconds = target.valueAsNumber;
    };
    const limits = { min: 0, max: MOST_SECONDS, step: "any", required: true };
    const input = h("input", {
      type: "number",
      name: "seconds",
      value: this.seconds,
      ...limits,
      onchange,
    });
    return labelled("seconds", t("page-seconds"), input);
  }

  /**
   * @param {string} seat
   * @param {Setup} setup
   */
  #occupant(seat, setup) {
    const usual = seat === setup.players[0] ? HUMAN : USUAL_COMPUTER;
    const wanted = this.#chosen[seat] ?? (this.#earlier ? (this.#earlier[seat] ?? HUMAN) : usual);
    // An engine may lack the variant that is now chosen.
    return wanted === HUMAN || setup.computers.includes(wanted) ? wanted : USUAL_COMPUTER;
  }
}
