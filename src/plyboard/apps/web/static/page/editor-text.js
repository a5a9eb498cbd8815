// The position's text, which can be edited, and its other notations, which can be copied.

/** @import { Translator } from "../strings.js" */
/** @import { Draft } from "./editor-draft.js" */
/** @import { Edit, View } from "./editor-types.js" */

import { button } from "../buttons.js";
import { h, patch } from "../dom.js";

const PAUSE = 400; // The milliseconds without a key after which a text is read.

export class PositionText {
  #draft;
  #say;
  #timer = 0;
  #hasUnsent = false;
  #others = h("div");
  #name = h("label", { for: "editor-text" });
  #box = h("textarea", { id: "editor-text", rows: 2, spellcheck: "false", autocapitalize: "off" });
  /** Whether the box holds a text that was refused, and so is not the position's. */
  isRefused = false;

  /**
   * @param {Draft} draft
   * @param {(words: string) => void} say
   * @param {Translator} t
   */
  constructor(draft, say, t) {
    this.#draft = draft;
    this.#say = say;
    const copy = this.#copyButton(this.#box, t);
    const own = h("div", { class: "text" }, this.#name, this.#box, copy);
    this.element = h("div", { class: "texts" }, own, this.#others);
    this.#box.addEventListener("input", () => {
      this.#hasUnsent = true;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.send(), PAUSE);
    });
    this.#box.addEventListener("blur", () => this.#finish());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#finish();
    });
  }

  /** Have what was typed read now. */
  send() {
    clearTimeout(this.#timer);
    if (this.#hasUnsent) this.#draft.edit({ type: "text", text: this.#box.value });
    this.#hasUnsent = false;
  }

  /**
   * What is being typed is left alone, and so is a text that was refused.
   * @param {View} view
   * @param {Edit} edit
   * @param {Translator} t
   */
  show(view, edit, t) {
    const wasTyped = edit.type === "text";
    this.isRefused = wasTyped && Boolean(view.refusal);
    if (!(wasTyped || this.#hasUnsent)) this.#box.value = view.text;
    this.#box.setAttribute("aria-invalid", String(this.isRefused));
    this.#name.textContent = t(`editor-${view.notation}`, {}, view.notation);
    const rows = Object.entries(view.other_texts).map(([name, value]) => {
      const box = h("input", { readonly: true, value, "aria-label": name });
      const row = { class: "text", "data-id": name };
      return h("div", row, h("span", {}, name), box, this.#copyButton(box, t));
    });
    patch(this.#others, rows);
  }

  /** Once a text has been read, it is written as the game writes it. */
  async #finish() {
    this.send();
    await this.#draft.settled();
    if (!(this.isRefused || this.#hasUnsent)) this.#box.value = this.#draft.view.text;
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} box
   * @param {Translator} t
   */
  #copyButton(box, t) {
    return button("copy", t("editor-copy"), async () => {
      try {
        await navigator.clipboard.writeText(box.value);
        this.#say(t("editor-copied"));
      } catch {
        box.select(); // The browser forbids it, so the text is left ready to copy by hand.
      }
    });
  }
}
