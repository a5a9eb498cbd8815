// Reading a game: the move list and the steps through it, the analysis and the review.

/** @import { PlyBoard } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Translator } from "./strings.js" */
/** @import { About, Entry, Verdict } from "./study-types.js" */
/** @import { State } from "./types.js" */

import { h, patch } from "./dom.js";
import { aboutRecord } from "./study-about.js";
import { Advice } from "./study-advice.js";
import { isForStudy, listenToPage, wayOf } from "./study-keys.js";
import { MoveList } from "./study-list.js";
import { entryText, numberText } from "./study-notation.js";
import { Preview } from "./study-preview.js";
import { Steppers } from "./study-steppers.js";
import { MoveTree } from "./study-tree.js";
import { Walker } from "./study-walker.js";

export class Study {
  #board;
  #session;
  #preview;
  #advice;
  #walker;
  #steppers;
  #list = new MoveList();
  #about = h("div", { class: "about" });
  #tree = new MoveTree([]);
  #countsEachMove = false;
  /** @type {About | undefined} */
  #record;
  /** @type {Translator | undefined} */
  #t;
  /** The host and the version that the tree is of. */
  #source = { send: /** @type {unknown} */ (null), version: -1 };
  /**
   * What the list was last laid out from.
   * @type {unknown[]}
   */
  #laidOut = [];

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
    this.#preview = new Preview(session);
    this.#advice = new Advice(board, session, this.#preview, {
      tree: () => this.#tree,
      goTo: (at) => this.goTo(at),
      describe: (at) => this.#describe(at),
      redraw: () => session.state && this.#t && this.show(session.state, this.#t),
    });
    this.#walker = new Walker(session, this.#preview, () => this.#tree);
    this.#steppers = new Steppers(session, this.#walker);
    /** To the left of the picture, and as tall. */
    this.bar = this.#advice.bar.element;
    /** These three fill the middle of the side column. The list takes the height that is left. */
    this.panel = this.#advice.panel.element;
    this.list = h("div", { class: "list-frame" }, this.#list.element, this.#preview.element);
    this.stepper = this.#steppers.element;
    /** Under the picture. On a phone it comes last. */
    this.below = h("div", {}, this.#advice.report.element, this.#about);
    listenToPage(board, this);
  }

  /** @param {number} at */
  goTo(at) {
    return this.#walker.goTo(at);
  }

  /** @param {KeyboardEvent} event Any key within the element. */
  key(event) {
    const { state, isBusy } = this.#session;
    if (!state || !isForStudy(event)) return;
    if (event.key === "Escape" && this.#preview.shown) this.#preview.leave();
    const way = wayOf(event);
    const isMoveKey = event.key.startsWith("Arrow") && state.can_move && hasKeys(state);
    // Without variations, up and down go on scrolling the page.
    const isIdle = (way === "up" || way === "down") && !this.#tree.hasVariations;
    if (!way || isMoveKey || isIdle) return;
    event.preventDefault();
    // A key that is held down must not run on after it is let go.
    if (!(event.repeat && isBusy)) this.#walker.step(way);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show(state, t) {
    this.#t = t;
    this.#takeMoves(state);
    this.#layOut(state, t);
    this.#list.mark(state.current);
    this.#preview.show(state, t, this.#record?.format.toUpperCase() ?? "");
    this.#steppers.show(state, t, !this.#preview.shown);
    this.#advice.show(state, t);
  }

  /** @param {number} milliseconds How long the picture will be moving. */
  waitFor(milliseconds) {
    this.#advice.candidates.waitFor(milliseconds);
  }

  /** @param {State} state */
  #takeMoves({ moves, version, counts_each_move, record }) {
    const { send } = this.#session;
    const isAnother = send !== this.#source.send;
    if (!moves || (!isAnother && version === this.#source.version)) return;
    this.#source = { send, version };
    this.#tree = new MoveTree(moves);
    this.#countsEachMove = Boolean(counts_each_move);
    this.#record = record;
    this.#advice.forget(isAnother);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #layOut({ view: { players } }, t) {
    const [tree, { verdicts }] = [this.#tree, this.#advice.reviewer];
    const words = [t.language, this.#board.strings, ...players.map(t.player)];
    const from = [tree, verdicts, ...words];
    if (from.every((each, index) => each === this.#laidOut[index])) return;
    this.#laidOut = from;
    const source = {
      tree,
      players,
      verdicts,
      t,
      countsEachMove: this.#countsEachMove,
      choose: this.goTo.bind(this),
      showBetter: this.#showBetter.bind(this),
    };
    this.#list.layOut(source, this.#record);
    patch(this.#about, this.#record ? aboutRecord(this.#record, t) : []);
  }

  /**
   * @param {Entry} entry
   * @param {Verdict} verdict
   */
  #showBetter({ parent }, { better }) {
    if (better) this.#preview.enter({ ...better, at: parent, count: 1 });
  }

  /** @param {number} at */
  #describe(at) {
    const entry = this.#tree.entry(at);
    if (!entry || !this.#t) return "";
    return `${numberText(entry, this.#countsEachMove)} ${entryText(entry, this.#t)}`;
  }
}

/**
 * Whether the arrow keys make this game's moves.
 * @param {State} state
 */
function hasKeys({ keys }) {
  return Object.keys(keys).length > 0;
}
