// The row above a published board: how loading and storing are going, and the way to start again.

/** @import { PlyBoard } from "./board.js" */
/** @import { Store } from "./published-storage.js" */
/** @import { Translator } from "./strings.js" */

import { onceButton } from "./buttons.js";
import { askFirst } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { translatorFor } from "./published-words.js";

/** @typedef {"loading" | "restoring" | "ready" | "failed"} Phase */

// The row keeps its height when the loading ends, so that nothing moves under the pointer.
const STYLE = `
.published {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  min-height: 36px;
  margin-bottom: 8px;
}
.published > p {
  flex: 1 1 10em;
  margin: 0;
}
.published.is-waiting > p::before {
  content: "";
  display: inline-block;
  width: .7em;
  height: .7em;
  margin-right: .6em;
  border: 2px solid var(--accent);
  border-right-color: transparent;
  border-radius: 50%;
}
@media (prefers-reduced-motion: no-preference) {
  .published.is-waiting > p::before {
    animation: published-spin 1s linear infinite;
  }
}
@keyframes published-spin {
  to { rotate: 1turn; }
}
.published ~ .table[inert] {
  opacity: .45;
}
:host([controls=off]) .published [data-id=restart] {
  display: none;
}
:host([controls=off]) .published {
  position: absolute;
  z-index: 1;
  min-height: 0;
  background: var(--paper);
  border-radius: 8px;
}
:host([controls=off]) .published > p:not(:empty) {
  padding: 6px 12px;
}
`;

export class Bar {
  #board;
  #row = h("div", { class: "published" });
  /** The element's children stand in for the board until it has something to show. */
  #standIn = h("slot");

  /** @param {PlyBoard} board */
  constructor(board) {
    this.#board = board;
    board.shadowRoot?.prepend(h("style", {}, STYLE), this.#row, this.#standIn);
  }

  /**
   * @param {Phase} phase
   * @param {Store | null} store
   * @param {string} failure Why loading has failed.
   */
  show(phase, store, failure) {
    const t = translatorFor(this.#board);
    const isWaiting = phase === "loading" || phase === "restoring";
    const aside = phase === "ready" ? store?.aside : null;
    const words = [
      phase !== "ready" && t(`published-${phase}`, { message: failure }),
      aside && t("published-setAside"),
      phase === "ready" && store?.hasFailed && t("published-unstored"),
    ];
    const text = words.filter(Boolean).join(" ");
    if (this.#board.state) this.#standIn.remove();
    this.#row.classList.toggle("is-waiting", isWaiting);
    patch(this.#row, [
      h("p", { "data-id": "loading", role: "status", class: isWaiting ? "" : "error" }, text),
      aside && onceButton("download", t("published-download"), () => download(aside.text)),
      aside && onceButton("discard", t("published-discard"), aside.discard),
      phase === "failed" && onceButton("retry", t("published-retry"), () => location.reload()),
      phase === "ready" && onceButton("restart", t("published-restart"), () => this.#restart(t)),
    ]);
    // What is clicked on a position that a stored game will replace could not be meant for that.
    const table = this.#board.shadowRoot?.querySelector(".table");
    table?.toggleAttribute("inert", phase === "restoring" || phase === "failed");
  }

  /** @param {Translator} t */
  #restart(t) {
    const board = this.#board;
    const [question, note] = [t("published-sure"), t("published-cost")];
    const what = { question, note, yes: t("published-restart"), action: () => board.reset() };
    askFirst(board.shadowRoot ?? board, what, t);
  }
}

/** @param {string} text */
function download(text) {
  const href = `data:application/json,${encodeURIComponent(text)}`;
  h("a", { href, download: "game.json" }).click();
}
