// The buttons below the move list: undo, hint and flip, the game's actions, and the settings.

/** @import { PlyBoard } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { button, named, onceButton } from "./buttons.js";
import { askFirst } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { openGuide } from "./guide.js";
import { icon } from "./icons.js";
import { labelText } from "./phrases.js";
import { openSettings } from "./settings.js";

const GIVING_UP = ["resign", "concede"];

export class Tools {
  #general = h("div", { class: "row general" });
  #actions = h("div", { class: "row actions" });
  #help = h("div", { class: "row help" });
  element = h("div", { class: "tools" }, this.#general, this.#actions, this.#help);

  #board;
  #session;

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    this.#general.hidden = state.can_undo === undefined;
    patch(this.#general, this.#general.hidden ? [] : this.#generalButtons(state, t));
    // The row keeps its height while a player has no action, as at an earlier position.
    this.#actions.hidden = !state.is_live || state.live?.seat === null;
    const actionButtons = state.actions.map((action) => this.#actionButton(action, t));
    patch(this.#actions, [state.can_solve && this.#solveButton(state, t), ...actionButtons]);
    patch(this.#help, this.#helpButtons(state, t));
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #generalButtons(state, t) {
    const board = this.#board;
    const isMidMove = state.clicked.length > 0 || state.prefix !== "";
    return [
      button("undo", [icon("undo"), t("undo")], () => board.undo(), {
        disabled: !state.can_undo && !isMidMove,
      }),
      button("redo", [icon("redo"), t("redo")], () => board.redo(), { disabled: !state.can_redo }),
      onceButton("hint", [icon("hint"), t("hint")], () => board.hint(), {
        disabled: !state.can_move,
      }),
    ];
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #solveButton({ is_solving, is_present, status }, t) {
    const toggle = () => this.#session.ask({ type: "solve", is_on: !is_solving });
    const disabled = status.is_over || !is_present;
    return onceButton("solve", t(is_solving ? "stopSolving" : "solve"), toggle, { disabled });
  }

  /**
   * @param {State["actions"][number]} labelled
   * @param {Translator} t
   */
  #actionButton({ label, ...action }, t) {
    const text = labelText(label, t);
    const take = () => this.#board.act(action);
    const question = t("sure", { action: text, player: t.player(action.player ?? "") });
    const note = t(`cost-${label.text}`, {}, "");
    const ask = () => askFirst(this.element, { question, note, yes: text, action: take }, t);
    const id = ["act", action.action, ...action.args].join(" ");
    return onceButton(id, text, GIVING_UP.includes(action.action) ? ask : take, { title: text });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #helpButtons(state, t) {
    const board = this.#board;
    const flip = () => board.toggleAttribute("flipped");
    const showGuide = () => openGuide(this.element, state, t);
    const showSettings = () => openSettings(this.element, board, state, t);
    return [
      onceButton("guide", t("howToPlay"), showGuide),
      state.view.players.length > 1 && button("flip", icon("flip"), flip, named(t("flip"))),
      onceButton("settings", icon("settings"), showSettings, named(t("settings"))),
    ];
  }
}
