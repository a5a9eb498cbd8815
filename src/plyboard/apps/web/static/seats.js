// The players: who sits in each seat, whose turn it is, and their scores and clocks.

/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { Clocks } from "./clocks.js";
import { h, patch } from "./dom.js";
import { engineText } from "./phrases.js";

export class Seats {
  element = h("div", { class: "seats" });
  #clocks = new Clocks(this.element);

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    const { players } = state.view;
    // A player alone needs no seat, unless it holds a clock.
    this.element.hidden = players.length === 1 && !state.clocks?.[players[0]];
    patch(
      this.element,
      players.map((player) => seat(player, state, t)),
    );
    this.#clocks.show(state.clocks ?? {});
  }
}

/**
 * @param {string} player
 * @param {State} state
 * @param {Translator} t
 */
function seat(player, state, t) {
  const { status, view } = state;
  const isOnTurn = player === (state.on_turn ?? view.turn) && !status.is_over && !state.round_end;
  const score = view.status.scores[view.players.indexOf(player)];
  const occupant = occupantText(player, state, t);
  const hasClock = Boolean(state.clocks?.[player]);
  return h(
    "div",
    { class: isOnTurn ? "seat turn" : "seat" },
    h("b", { class: "name" }, t.player(player)),
    h("b", { class: "score" }, score),
    h("span", { class: "occupant", title: occupant }, occupant),
    hasClock && h("time", { class: "clock", role: "timer", "data-clock": player }),
  );
}

/**
 * @param {string} player
 * @param {State} state
 * @param {Translator} t
 */
function occupantText(player, state, t) {
  if (state.live) return player === state.live.seat ? t("yourSeat") : "";
  if (!state.is_live) return state.player_names?.[player] ?? "";
  if (!Object.hasOwn(state.computers, player)) return t("human");
  const computer = state.computers[player];
  return t(`computer-${computer}`, {}, engineText(computer));
}
