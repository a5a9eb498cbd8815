// The picture, and what a person does on it. This module joins the parts in `stage-*.js`.

/** @import { PlyBoard } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Place } from "./stage-types.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { button } from "./buttons.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { translatePicture } from "./phrases.js";
import { Hints } from "./stage-hints.js";
import { Keyboard } from "./stage-keyboard.js";
import { Projector } from "./stage-motion.js";
import { Picture } from "./stage-picture.js";
import { Pointer } from "./stage-pointer.js";
import { scenesBetween } from "./stage-scenes.js";
import { Search } from "./stage-search.js";
import { Sender } from "./stage-sender.js";
import { pickText, placeText } from "./stage-speech.js";
import { Zoom } from "./stage-zoom.js";

const ZOOM_STEP = 1.6;

export class Stage {
  #picture = new Picture();
  #hints = new Hints(this.#picture);
  #zoom = new Zoom(this.#picture.element, () => this.#showZoom());
  #search = new Search(this.#picture, this.#zoom, (coord) => this.#describe({ coord }));
  #projector = new Projector(
    this.#picture,
    (svg) => this.#draw(svg),
    (name) => this.#playSound(name),
  );
  #zoomOut = button("zoomOut", icon("minus"), () => this.zoomBy(1 / ZOOM_STEP));
  #zoomIn = button("zoomIn", icon("plus"), () => this.zoomBy(ZOOM_STEP));

  element = this.#picture.element;
  /** A row under the picture, for zooming and the search for pieces. */
  tools = h("div", { class: "stage-tools", hidden: true });

  #board;
  #sender;
  #keyboard;
  #say;
  /** @type {{ state: State, t: Translator } | null} */
  #shown = null;
  #languageDrawn = "";

  /**
   * @param {PlyBoard} board
   * @param {Session} session
   * @param {(text: string) => void} say Tells a screen reader.
   */
  constructor(board, session, say) {
    const [picture, sender] = [this.#picture, new Sender(board, session)];
    this.#board = board;
    this.#say = say;
    this.#sender = sender;
    this.#keyboard = new Keyboard(board, picture, sender, (place) => this.#describe(place));
    // A press is for the game as it stands, so it cuts short the scenes that lead there.
    this.element.addEventListener("pointerdown", (event) => this.#skipScenes(event));
    new Pointer(board, session, { picture, sender, hints: this.#hints, zoom: this.#zoom });
    this.tools.append(this.#search.element, this.#zoomOut, this.#zoomIn);
    this.#showZoom();
  }

  /** @param {string} coord */
  pick(coord) {
    return this.#sender.click({ coord });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom.by(factor);
  }

  /** @param {string | undefined} coord */
  boxOf(coord) {
    return this.#picture.square(coord)?.getBoundingClientRect();
  }

  /**
   * Show a reply's picture with its motion and sounds. Returns the milliseconds that those take.
   * @param {State} state
   * @param {State | null} before
   * @param {Translator} t
   * @returns {number}
   */
  show(state, before, t) {
    const { gesture } = this.#sender;
    this.#shown = { state, t };
    if (gesture) this.#hints.clearDropped();
    if (!before) this.#begin(state);
    const isIdle = state.clicked.length === 0 && !state.prefix && before?.clicked.length === 0;
    if (isIdle && state.view.plies === before.view.plies) this.#projector.endWith(state.svg);
    else this.#projector.play(state.svg, scenesBetween(state, before, gesture));
    if (t.language !== this.#languageDrawn) this.#projector.redraw();
    const pick = before && pickText(before, { state, t, picture: this.#picture });
    if (pick) this.#say(pick);
    // A solution has many moves, whose slides may run into each other.
    return state.is_solving ? 0 : this.#projector.remaining;
  }

  /**
   * Take what a reply says beside its picture. It is called for every reply, before any `show`.
   * @param {State} state
   * @param {Translator} t
   */
  showAside(state, t) {
    this.#shown = { state, t };
    this.element.classList.toggle("movable", state.can_move || state.can_mark);
    this.element.classList.toggle("is-large", state.is_large);
    this.element.ariaLabel = t(hasKeys(state) ? "boardHelpWithKeys" : "boardHelp");
    this.tools.hidden = !state.is_large;
    this.#zoom.takesGestures = state.is_large;
    for (const each of [this.#zoomIn, this.#zoomOut]) {
      each.title = t(each.dataset.id ?? "");
      each.ariaLabel = each.title;
    }
    this.#showMarks(state, t);
  }

  /** A request has failed, so whatever a gesture has moved goes back. */
  putBack() {
    this.#hints.clearDropped();
  }

  /** @param {State} state The first reply of a host. */
  #begin(state) {
    this.#zoom.reset();
    const takesFocus = hasKeys(state) && this.#board.hasAttribute("autofocus");
    if (takesFocus) this.element.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} event */
  #skipScenes({ pointerType }) {
    // A finger may be about to scroll, and would lose its touch if the picture were replaced.
    if (pointerType !== "touch") this.#projector.finish();
  }

  /** @param {string} svg */
  #draw(svg) {
    if (!this.#shown) return;
    const { state, t } = this.#shown;
    const { scrollLeft, scrollTop } = this.element;
    this.#picture.draw(svg);
    if (this.#zoom.isZoomed) this.element.scrollTo(scrollLeft, scrollTop);
    translatePicture(this.element, t);
    this.#languageDrawn = t.language;
    this.#picture.lendTooltips();
    this.#keyboard.showCursor();
    this.#showMarks(state, t);
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  #showMarks(state, t) {
    this.#hints.show(state, this.#sender.gesture?.to);
    this.#search.show(state, t);
  }

  /** They are not disabled outright, which would take the focus from the one that was pressed. */
  #showZoom() {
    this.#zoomOut.classList.toggle("is-spent", !this.#zoom.isZoomed);
    this.#zoomIn.classList.toggle("is-spent", this.#zoom.isLargest);
  }

  /** @param {string} name */
  #playSound(name) {
    if (this.#board.hasAttribute("sound") && this.#board.isConnected) this.#board.playSound(name);
  }

  /** @param {Place} place */
  #describe(place) {
    if (this.#shown) this.#say(placeText(place, { ...this.#shown, picture: this.#picture }));
  }
}

/** @param {State} state */
function hasKeys({ keys }) {
  return Object.keys(keys).length > 0;
}
