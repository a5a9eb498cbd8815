// The ways to move without the picture: buttons for moves that need no more squares, and typing.

/** @import { PlyBoard } from "./board.js" */
/** @import { Computer } from "./computer.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { Choice, State } from "./types.js" */

import { button, named, onceButton } from "./buttons.js";
import { h, patch, picture } from "./dom.js";
import { icon } from "./icons.js";
import { labelText } from "./phrases.js";

export class Choices {
  /** It lies on the picture, where a move's last square leaves a choice, as of a promotion. */
  chooser = h("div", { class: "chooser", role: "group", hidden: true });

  #buttons = h("div", { class: "buttons" });
  /** A page may put a button of its own here, for when the game is over. */
  #ending = h("slot", { name: "ending" });
  #typed = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #form = h("form", { onsubmit: (event) => this.#submit(event) }, this.#typed);
  element = h("div", { class: "choices" }, this.#form, this.#ending, this.#buttons);

  #board;
  #session;
  #computer;

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   * @param {Computer} computer
   */
  constructor(board, session, computer) {
    this.#board = board;
    this.#session = session;
    this.#computer = computer;
    // A notebook stops forms, so Enter is taken from the field itself.
    this.#typed.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#submit(event);
    });
    this.chooser.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#letGo();
    });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    const { choices, clicked } = state;
    const isChoosing = clicked.length > 0 && choices.length > 1 && state.targets.length === 0;
    const moveButtons = choices.map((choice) => this.#moveButton(choice, state, t));
    const cancel = button("let-go", icon("close"), () => this.#letGo(), named(t("cancel")));
    this.#showChooser(isChoosing ? [...moveButtons, cancel] : []);
    this.chooser.ariaLabel = t("choose");

    const ownButtons = isChoosing ? [] : moveButtons;
    const aside = ownButtons.length > 0 ? [] : state.choices_aside;
    const buttons = [
      ...ownButtons,
      ...aside.map((choice) =>
        onceButton(idOf(choice), labelText(choice, t), this.#play(choice, state)),
      ),
      ...this.#otherButtons(state, t),
    ];
    patch(this.#buttons, buttons);
    const finishesAMove = clicked.length > 0 && buttons.length > aside.length;
    this.#ending.hidden = !hasEnded(state);
    const isOver = state.round_end !== null || !this.#ending.hidden;
    const needsRoom =
      buttons.length > 0 && (offersAllMoves(state) || finishesAMove || buttons.length > 2);
    this.#form.hidden = isOver || needsRoom || this.#computer.isStalled;
    this.#typed.placeholder = t("typeMove");
    this.#typed.ariaLabel = t("typeMove");
    this.element.hidden = state.live?.seat === null;
    // Without the controls, only what finishes a move or mends a failure is shown.
    this.element.classList.toggle("is-needed", finishesAMove || this.#computer.isStalled);
  }

  /** @param {DOMRect | undefined} square The chooser is centred on it, as far as it has room. */
  placeChooser(square) {
    const frame = this.chooser.parentElement?.getBoundingClientRect();
    if (this.chooser.hidden || !square || !frame) return;
    const { offsetWidth: width, offsetHeight: height } = this.chooser;
    const left = square.x + square.width / 2 - frame.x - width / 2;
    const top = square.y + square.height / 2 - frame.y - height / 2;
    this.chooser.style.left = `${Math.max(0, Math.min(left, frame.width - width))}px`;
    this.chooser.style.top = `${Math.max(0, Math.min(top, frame.height - height))}px`;
  }

  /** @param {HTMLButtonElement[]} buttons */
  #showChooser(buttons) {
    const isOpening = this.chooser.hidden && buttons.length > 0;
    this.chooser.hidden = buttons.length === 0;
    patch(this.chooser, buttons);
    if (isOpening && this.#board.matches(":focus-within")) {
      this.chooser.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Choice} choice
   * @param {State} state
   * @param {Translator} t
   */
  #moveButton(choice, state, t) {
    const text = labelText(choice, t);
    const confirms = state.clicked.length > 0 && state.choices.length === 1;
    const [id, play] = [idOf(choice), this.#play(choice, state)];
    if (confirms) return onceButton(id, t("confirmMove", { move: text }), play, { class: "main" });
    // A pass beside the moves on the board is no invitation.
    const isAside = state.clicked.length === 0 && !offersAllMoves(state);
    if (!choice.picture) return onceButton(id, text, play, { class: !isAside && "main" });
    return onceButton(id, [picture(choice.picture), text], play, { class: "pictured" });
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #otherButtons(state, t) {
    const board = this.#board;
    const main = { class: "main" };
    if (this.#computer.isStalled) {
      return [onceButton("retry", t("retry"), () => this.#computer.retry(), main)];
    }
    if (state.round_end)
      return [onceButton("nextGame", t("nextGame"), () => board.nextGame(), main)];
    if (hasEnded(state) && !state.live) {
      return [onceButton("again", t("again"), () => board.reset(), main)];
    }
    const hasUndoButton = state.can_undo !== undefined;
    const isMidMove = state.clicked.length > 0 || state.prefix !== "";
    return isMidMove && !hasUndoButton ? [button("undo", t("undo"), () => board.undo())] : [];
  }

  /**
   * What a move's button does. A press that waits in the queue behind another move is not for the
   * position after that.
   * @param {Choice} choice
   * @param {State} shown
   */
  #play({ move }, shown) {
    return () =>
      this.#session.ask((now) => (now.version === shown.version ? { type: "play", move } : null));
  }

  #letGo() {
    this.#session.ask({ type: "show", clicked: [], prefix: "" });
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const [typed, version] = [this.#typed.value, this.#session.state?.version];
    if (!typed.trim()) return;
    await this.#board.play(typed);
    const { state } = this.#session;
    const isPlayed = state && !state.error && (state.version !== version || !state.is_live);
    if (isPlayed && this.#typed.value === typed) this.#typed.value = "";
  }
}

/**
 * Whether the game itself is over, and not just a line that the analysis suggests.
 * @param {State} state
 */
function hasEnded({ status, is_present, in_line }) {
  return status.is_over && is_present && !in_line;
}

/**
 * Whether every legal move has a button, as when a player must roll or double.
 * @param {State} state
 */
function offersAllMoves({ choices, view }) {
  return choices.length > 0 && choices.length === view.legal_moves.length;
}

/** @param {Choice} choice */
function idOf({ move }) {
  return `move ${move}`;
}
