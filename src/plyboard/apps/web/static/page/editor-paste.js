// The dialog for pasting. It shows what the text can be opened as, while it is being entered.

/** @import { Translator } from "../strings.js" */
/** @import { Choice, Origin, Outcome, Problem, Sheet } from "./editor-types.js" */

import { onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h, picture } from "../dom.js";
import { failureText, translatePicture } from "../phrases.js";
import { api } from "./api.js";
import { gameText, problemText, withEditorWords } from "./editor-phrases.js";

const PAUSE = 300; // The milliseconds without a key after which a text is read.
const MOST_CHARACTERS = 1_000_000; // It is `MAX_PASTED` of editor/pasting.py.

export class PasteDialog {
  #t;
  #context;
  #dialog;
  #box = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off", autofocus: true });
  #list;
  #news = h("p", { class: "error", role: "alert", "data-id": "news" });
  #buttons;
  #timer = 0;
  /** @type {Choice[]} */
  #choices = [];
  #chosen = 0;
  /** The text that was sent last, and the showing of its reply. */
  #asked = { text: "", shown: Promise.resolve() };
  /** @type {Outcome | { sheet: Sheet }} */
  #outcome = null;

  /**
   * @param {Translator} pageWords
   * @param {string} theme
   * @param {Origin | null} origin
   */
  constructor(pageWords, theme, origin) {
    const t = withEditorWords(pageWords);
    this.#t = t;
    this.#context = { ...origin, theme };
    this.#list = h("div", {
      class: "choices",
      role: "radiogroup",
      "aria-label": t("paste-choose"),
    });
    this.#buttons = {
      edit: onceButton("edit", t("paste-edit"), () => this.#finish(true)),
      open: onceButton("open", t("paste-open"), () => this.#finish(false), { class: "main" }),
    };
    const cancel = onceButton("cancel", t("editor-cancel"), () => this.#dialog.close());
    const content = [
      h("label", { class: "pasted" }, t("paste-label"), this.#box),
      h("div", { class: "found" }, this.#news, this.#list),
      h("div", { class: "answers" }, cancel, this.#buttons.edit, this.#buttons.open),
    ];
    this.#dialog = openDialog(document.body, t("paste-title"), content, t);
    this.#dialog.classList.add("paste");
    this.#box.addEventListener("input", (event) => this.#readSoon(event));
    this.#dialog.addEventListener("keydown", (event) => this.#openByKey(event));
    this.#show([], "");
  }

  /** @returns {Promise<Outcome | { sheet: Sheet }>} A sheet is to go on to the editor. */
  closed() {
    return new Promise((resolve) => {
      this.#dialog.addEventListener("close", () => resolve(this.#outcome));
    });
  }

  /** @param {Event} event */
  #readSoon(event) {
    const wasPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    this.#dialog.setAttribute("aria-busy", "true");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), wasPasted ? 0 : PAUSE);
  }

  /** Resolves once the text that is in the box has been identified. */
  async #read() {
    clearTimeout(this.#timer);
    const text = this.#box.value;
    if (text !== this.#asked.text) this.#asked = { text, shown: this.#identify(text) };
    await this.#asked.shown;
    if (text === this.#box.value) this.#dialog.setAttribute("aria-busy", "false");
  }

  /** @param {string} text */
  async #identify(text) {
    const t = this.#t;
    if (!text.trim()) return this.#show([], "");
    if (text.length > MOST_CHARACTERS) return this.#show([], t("paste-too-long"));
    try {
      const { choices, problem } = await api("private/editor/identify", { ...this.#context, text });
      if (text === this.#asked.text) this.#show(choices, problem ? this.#refusal(problem) : "");
    } catch (error) {
      if (text !== this.#asked.text) return;
      this.#show([], failureText(error, t));
      this.#asked.text = ""; // The same text may be tried again.
    }
  }

  /** @param {Problem} given */
  #refusal(given) {
    const t = withEditorWords(this.#t, given);
    if (!given.family) return problemText(given, t, "editor-why-unreadable");
    return t("paste-read-as", { game: gameText(given, t), problem: problemText(given, t) });
  }

  /**
   * @param {Choice[]} choices
   * @param {string} problem
   */
  #show(choices, problem) {
    this.#choices = choices;
    this.#news.textContent = problem;
    this.#list.replaceChildren(...choices.map((choice, place) => this.#card(choice, place)));
    this.#choose(0);
  }

  /** @param {number} place */
  #choose(place) {
    const choice = this.#choices[place];
    this.#chosen = place;
    this.#buttons.edit.disabled = !choice?.sheet;
    this.#buttons.open.disabled = !(choice?.options || choice?.record);
  }

  /**
   * @param {Choice} choice
   * @param {number} place
   */
  #card(choice, place) {
    const t = withEditorWords(this.#t, choice);
    const onchange = () => this.#choose(place);
    const radio = h("input", { type: "radio", name: "pasted-as", checked: place === 0, onchange });
    const drawn = picture(choice.picture);
    translatePicture(drawn, t);
    const about = h("small", { class: choice.problem ? "error" : null }, aboutChoice(choice, t));
    const id = choice.variant ?? choice.game;
    const words = h("span", {}, h("b", {}, gameText(choice, t)), about);
    return h("label", { class: "tool", "data-id": `choice ${id}` }, radio, drawn, words);
  }

  /**
   * Enter opens, and Shift+Enter starts a new line.
   * @param {KeyboardEvent} event
   */
  #openByKey(event) {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || isOnButton) return;
    event.preventDefault();
    if (!event.repeat) this.#finish(false);
  }

  /** @param {boolean} isToEdit */
  async #finish(isToEdit) {
    await this.#read();
    const { game, options, record, sheet } = this.#choices[this.#chosen] ?? {};
    try {
      if (record) {
        const request = { ...this.#context, text: this.#asked.text };
        this.#outcome = await api("private/editor/open-record", request);
      } else if (options && !isToEdit) this.#outcome = { game, options };
      else if (sheet) this.#outcome = { sheet };
      if (this.#outcome) this.#dialog.close();
    } catch (error) {
      this.#news.textContent = failureText(error, this.#t);
    }
  }
}

/**
 * @param {Choice} choice
 * @param {Translator} t
 */
function aboutChoice({ record, problem }, t) {
  if (problem) return problemText(problem, t);
  if (!record) return t("paste-position");
  if (record.format === "json") return t("paste-save");
  const format = record.format.toUpperCase();
  return t(record.are_several ? "paste-records" : "paste-record", { format });
}
