// The editor's dialog: it lays the parts out, and shows each reply in all of them.

/** @import { Translator } from "../strings.js" */
/** @import { Draft } from "./editor-draft.js" */
/** @import { Edit, Options, Outcome, Piece, View } from "./editor-types.js" */

import { button, named, onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h, menu, patch } from "../dom.js";
import { icon } from "../icons.js";
import { failureText } from "../phrases.js";
import { EditorBoard } from "./editor-board.js";
import { fieldControls } from "./editor-fields.js";
import { Gestures } from "./editor-gestures.js";
import { palette } from "./editor-palette.js";
import { gameText, pieceName, problemText, withEditorWords } from "./editor-phrases.js";
import { PositionText } from "./editor-text.js";

export class EditorDialog {
  #draft;
  #t;
  #kinds;
  #board;
  #gestures;
  #text;
  #dialog;
  #parts = {
    palette: h("div", { class: "palette-place" }),
    actions: h("div", { class: "actions" }),
    fields: h("div", { class: "fields" }),
    news: h("p", { role: "status", "data-id": "news" }),
    cursor: h("p", { class: "unseen", "aria-live": "polite" }),
  };
  #continue;
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Outcome} */
  #outcome = null;

  /**
   * @param {Draft} draft
   * @param {[string, Options][]} kinds The variants or sizes to choose from, by their names.
   * @param {Translator} pageWords
   */
  constructor(draft, kinds, pageWords) {
    const t = withEditorWords(pageWords, draft.view);
    this.#draft = draft;
    this.#kinds = kinds;
    this.#t = t;
    this.#board = new EditorBoard(t);
    this.#gestures = new Gestures(this.#board, draft);
    this.#text = new PositionText(draft, (words) => this.#say(words), t);
    this.#continue = onceButton("continue", t("editor-continue"), () => this.#finish(), {
      class: "main",
    });
    this.#dialog = openDialog(document.body, t("editor-title"), this.#layout(), t);
    this.#dialog.classList.add("editor");
    this.#dialog.addEventListener("keydown", (event) => this.#undoByKey(event));
    this.#gestures.onchange = () => this.#showNews();
    draft.onchange = (view, edit) => this.#show(view, edit);
    draft.onfailure = (error) => this.#say(failureText(error, t), true);
    draft.onbusy = (isBusy) => this.#dialog.setAttribute("aria-busy", String(isBusy));
    draft.onbusy(false);
    this.#show(draft.view, { type: "show" });
    this.#board.element.focus({ preventScroll: true });
  }

  /** @returns {Promise<Outcome>} */
  closed() {
    return new Promise((resolve) => {
      this.#dialog.addEventListener("close", () => resolve(this.#outcome));
    });
  }

  #layout() {
    const { palette, actions, fields, news, cursor } = this.#parts;
    const cancel = onceButton("cancel", this.#t("editor-cancel"), () => this.#dialog.close());
    const side = h("div", { class: "side" }, palette, actions, fields);
    const work = h("div", { class: "work" }, this.#board.element, side, this.#text.element);
    return [work, h("footer", {}, news, cursor, cancel, this.#continue)];
  }

  /**
   * @param {View} view
   * @param {Edit} edit
   */
  #show(view, edit) {
    const t = withEditorWords(this.#t, view);
    this.#t = t;
    const heading = this.#dialog.querySelector("h2");
    if (heading) patch(heading, [t("editor-title"), h("small", {}, gameText(view, t))]);
    this.#board.show(view.picture, t);
    this.#text.show(view, edit, t);
    if (view.palette !== this.#pieces) {
      this.#pieces = view.palette;
      this.#gestures.choose("hand");
      this.#parts.palette.replaceChildren(palette(view.palette, this.#gestures, t));
    }
    const { picked } = this.#gestures;
    if (picked && !(picked in view.standing)) this.#gestures.pick(null);
    patch(this.#parts.actions, this.#actions());
    const controls = fieldControls({ view, edit: (change) => this.#draft.edit(change), t });
    patch(this.#parts.fields, [...controls, this.#kindMenu(view)]);
    this.#continue.disabled = view.options === null || this.#text.isRefused;
    this.#showNews(view.refusal);
  }

  #actions() {
    const [t, draft, board] = [this.#t, this.#draft, this.#board];
    const zoomButtons = [
      button("zoom-out", icon("minus"), () => board.zoom(-1), named(t("editor-zoom-out"))),
      button("zoom-in", icon("plus"), () => board.zoom(1), named(t("editor-zoom-in"))),
    ];
    return [
      button("restart", t("editor-restart"), () => draft.edit({ type: "restart" })),
      button("clear", t("editor-clear"), () => draft.edit({ type: "clear" })),
      draft.view.players.length > 1 &&
        button("flip", icon("flip"), () => draft.flip(), named(t("editor-flip"))),
      button("undo", icon("undo"), () => draft.undo(), {
        ...named(t("editor-undo")),
        "aria-disabled": String(!draft.canUndo),
      }),
      ...(board.isLarge ? zoomButtons : []),
    ];
  }

  /** @param {View} view */
  #kindMenu(view) {
    if (this.#kinds.length < 2) return null;
    const t = this.#t;
    const current = this.#kinds.findIndex(([, options]) =>
      Object.entries(options).every(([name, value]) => view.sheet.options[name] === value),
    );
    /** @type {[number, string][]} */
    const choices = this.#kinds.map(([name], place) => [place, t.term(name)]);
    if (current < 0) choices.unshift([current, "–"]);
    /** @param {{ target: HTMLSelectElement }} event */
    const onchange = ({ target }) => this.#draft.reopen(this.#kinds[Number(target.value)][1]);
    const list = menu({ "data-id": "variant", onchange }, choices, current);
    return h("label", { class: "field", "data-id": "kind" }, t("editor-variant"), list);
  }

  /**
   * Say why an edit was refused, or else why the position cannot be used, or else what to do.
   * @param {View["refusal"]} [refusal]
   */
  #showNews(refusal) {
    const { view } = this.#draft;
    const problem = refusal ?? (this.#text.isRefused ? view.refusal : view.problem);
    const otherwise = this.#text.isRefused ? "editor-why-unreadable" : "editor-why";
    this.#board.mark("wrong", problem?.squares ?? []);
    this.#say(
      problem ? problemText(problem, this.#t, otherwise) : this.#advice(),
      Boolean(problem),
    );
    const { cursor } = this.#gestures;
    this.#parts.cursor.textContent = cursor
      ? `${view.square_names[cursor] ?? cursor.replace("|", ", ")}: ${this.#nameOn(cursor)}`
      : "";
  }

  #advice() {
    const [t, { tool, picked }] = [this.#t, this.#gestures];
    if (picked) return t("editor-picked", { piece: this.#nameOn(picked) });
    if (typeof tool === "string") return t(`editor-use-${tool}`);
    return t("editor-use-piece", { piece: pieceName(this.#pieces[tool], t) });
  }

  /** @param {string} coord */
  #nameOn(coord) {
    const piece = this.#pieces[this.#draft.view.standing[coord]];
    return piece ? pieceName(piece, this.#t) : this.#t("editor-empty");
  }

  /**
   * @param {string} words
   * @param {boolean} [isError]
   */
  #say(words, isError = false) {
    patch(this.#parts.news, [words]);
    this.#parts.news.classList.toggle("error", isError);
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const isTyping =
      event.target instanceof Element && event.target.closest("textarea, [type=search]");
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
    event.preventDefault();
    this.#draft.undo();
  }

  async #finish() {
    this.#text.send();
    await this.#draft.settled();
    const { game, options } = this.#draft.view;
    if (options === null || this.#text.isRefused) return;
    this.#outcome = { game, options };
    this.#dialog.close();
  }
}
