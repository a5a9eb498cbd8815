// A text area for Python: it numbers its lines, grows with them, and helps to indent.

const INDENT = "    ";

export class Editor {
  #area;
  #numbers;
  #onChange;
  /** Tab indents only once the visitor is editing, so that tabbing through the page goes on. */
  #tabIndents = false;

  /**
   * @param {HTMLTextAreaElement} area
   * @param {HTMLElement} numbers
   * @param {string} code
   * @param {() => void} onChange
   */
  constructor(area, numbers, code, onChange) {
    this.#area = area;
    this.#numbers = numbers;
    this.#onChange = onChange;
    area.value = code;
    this.#numberLines();
    area.addEventListener("input", () => this.#changed());
    area.addEventListener("keydown", (event) => this.#onKey(event));
    area.addEventListener("pointerdown", () => {
      this.#tabIndents = true;
    });
    area.addEventListener("blur", () => {
      this.#tabIndents = false;
    });
  }

  get code() {
    return this.#area.value;
  }

  /**
   * Replaces all the code. The visitor can undo that.
   * @param {string} code
   */
  replace(code) {
    this.#area.focus();
    this.#area.select();
    this.#type(code);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (event.isComposing) return;
    if (event.key === "Tab" && this.#tabIndents) {
      event.preventDefault();
      this.#indent();
    } else if (event.key === "Enter") {
      event.preventDefault();
      this.#breakLine();
    }
    if (event.key !== "Tab") this.#tabIndents = event.key !== "Escape";
  }

  /** Indents at the caret, or else each line of the selection. */
  #indent() {
    const { selectionStart, selectionEnd } = this.#area;
    if (selectionStart === selectionEnd) {
      this.#type(INDENT);
      return;
    }
    const start = this.#startOfLine();
    const lines = this.code.slice(start, selectionEnd).replace(/^(?=.)/gm, INDENT);
    this.#area.setSelectionRange(start, selectionEnd);
    this.#type(lines);
    this.#area.setSelectionRange(start, start + lines.length);
  }

  /** A new line keeps the indentation of the last, and goes deeper after a colon. */
  #breakLine() {
    const line = this.code.slice(this.#startOfLine(), this.#area.selectionStart);
    const indentation = line.slice(0, line.length - line.trimStart().length);
    this.#type(`\n${indentation}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
  }

  #startOfLine() {
    return this.code.slice(0, this.#area.selectionStart).lastIndexOf("\n") + 1;
  }

  /** @param {string} text */
  #type(text) {
    // No other way of changing a text area keeps its history for undo.
    document.execCommand("insertText", false, text);
  }

  #changed() {
    this.#numberLines();
    this.#onChange();
  }

  #numberLines() {
    const lines = this.code.split("\n");
    this.#area.rows = lines.length + 1;
    this.#numbers.textContent = lines.map((_, index) => index + 1).join("\n");
  }
}
