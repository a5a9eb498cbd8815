// Everything inside the element, and where each part stands. The parts are made once, and a reply
// changes only what differs in them.

/** @import { PlyBoard } from "./board.js" */
/** @import { Computer } from "./computer.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { Choices } from "./choices.js";
import { h } from "./dom.js";
import { News } from "./news.js";
import { Offers } from "./offers.js";
import { Seats } from "./seats.js";
import { Stage } from "./stage.js";
import { Study } from "./study.js";
import { CONTROLS } from "./style-controls.js";
import { GUIDE } from "./style-guide.js";
import { STAGE } from "./style-stage.js";
import { STUDY } from "./style-study.js";
import { TABLE } from "./style-table.js";
import { Tools } from "./tools.js";

/** Under this width in pixels, a picture that can stand upright does. */
export const NARROW = 560;

export class Table {
  style = h("style", {}, CONTROLS, TABLE, STAGE, STUDY, GUIDE);

  #news = new News();
  #seats = new Seats();
  #choices;
  #offers;
  #tools;

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   * @param {Computer} computer
   */
  constructor(board, session, computer) {
    this.computer = computer;
    this.stage = new Stage(board, session, (text) => this.#news.say(text));
    this.study = new Study(board, session);
    this.#choices = new Choices(board, session, computer);
    this.#offers = new Offers(board);
    this.#tools = new Tools(board, session);
    const { stage, study } = this;
    const framed = h("div", { class: "framed" }, stage.element, this.#choices.chooser);
    const side = h(
      "div",
      { class: "side" },
      this.#seats.element,
      this.#news.element,
      this.#choices.element,
      this.#offers.open,
      h("div", { class: "reading" }, study.panel, study.list, study.stepper),
      this.#offers.buttons,
      this.#tools.element,
    );
    this.element = h(
      "div",
      { class: "table is-empty", tabindex: -1, onkeydown: (event) => study.key(event) },
      h("div", { class: "play" }, study.bar, framed, stage.tools),
      side,
      h("div", { class: "below" }, study.below),
      this.#news.spoken,
    );
  }

  /**
   * Show a reply, and return for how many milliseconds the picture will be moving.
   * @param {State} state
   * @param {State | null} before
   * @param {Translator} t
   */
  show(state, before, t) {
    this.#fitTo(state.svg);
    this.showAside(state, t);
    const duration = this.stage.show(state, before, t);
    this.study.waitFor(duration);
    this.#choices.placeChooser(this.stage.boxOf(state.clicked.at(-1)));
    return duration;
  }

  /**
   * Show all of a reply but its picture.
   * @param {State} state
   * @param {Translator} t
   */
  showAside(state, t) {
    const root = /** @type {ShadowRoot} */ (this.element.getRootNode());
    const focused = root.activeElement;
    this.element.classList.remove("is-empty");
    this.element.classList.toggle("is-record", !state.is_live);
    this.element.classList.toggle("has-clocks", Object.keys(state.clocks ?? {}).length > 0);
    this.#news.show(state, t, this.computer.isStalled);
    for (const part of [this.#seats, this.#choices, this.#offers, this.#tools, this.study]) {
      part.show(state, t);
    }
    this.stage.showAside(state, t);
    // The focus would fall to the page from a button that has gone or is disabled.
    if (focused && !(focused.checkVisibility() && focused.matches(":not(:disabled)"))) {
      this.element.focus({ preventScroll: true });
    }
  }

  /**
   * @param {unknown} error
   * @param {Translator} t
   */
  showFailure(error, t) {
    this.#news.showFailure(error, t);
    this.stage.putBack();
  }

  /**
   * Make the board's column as wide as the picture is at its full height.
   * @param {string} svg
   */
  #fitTo(svg) {
    const [, width, height] = svg.match(/viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"/) ?? [0, 1, 1];
    this.element.style.setProperty("--ratio", String(Number(width) / Number(height)));
  }
}
