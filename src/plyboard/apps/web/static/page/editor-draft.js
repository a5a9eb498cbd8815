// The position that is being set up. Edits go to the server one after another, in order.

/** @import { Edit, View } from "./editor-types.js" */

import { api } from "./api.js";

const MOST_UNDOS = 200;

export class Draft {
  /** @type {View[]} */
  #earlier = [];
  #queue = Promise.resolve();
  #waiting = 0;
  #look;
  /** @type {(view: View, edit: Edit) => void} */
  onchange = () => {};
  /** @type {(error: unknown) => void} */
  onfailure = () => {};
  /** @type {(isBusy: boolean) => void} */
  onbusy = () => {};

  /**
   * @param {View} view
   * @param {string} theme
   */
  constructor(view, theme) {
    this.view = view;
    this.#look = { theme, flipped: false };
  }

  /**
   * @param {object} request What `editor/open` takes.
   * @param {string} theme
   */
  static async open(request, theme) {
    return new Draft(await api("private/editor/open", { ...request, theme }), theme);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Edit} edit */
  edit(edit) {
    return this.#inTurn(edit, async () => this.#remembering(await this.#ask(this.view, edit)));
  }

  /**
   * Go on in another variant or size. A position that has been worked on is kept if it fits there.
   * @param {object} options
   */
  reopen(options) {
    return this.#inTurn({ type: "reopen" }, async () => {
      const { game, text } = this.view;
      const kept = this.view.sheet.draft ? { text } : {};
      return this.#remembering(
        await api("private/editor/open", { game, options, ...kept, ...this.#look }),
      );
    });
  }

  undo() {
    return this.#inTurn({ type: "undo" }, async () => {
      const view = await this.#ask(this.#earlier.at(-1) ?? this.view, { type: "show" });
      this.#earlier.pop();
      return view;
    });
  }

  flip() {
    return this.#inTurn({ type: "flip" }, () => {
      this.#look.flipped = !this.#look.flipped;
      return this.#ask(this.view, { type: "show" });
    });
  }

  /** Resolves once every edit so far has had its reply. */
  settled() {
    return this.#queue;
  }

  /**
   * A reply has a palette only if that has changed.
   * @param {View} view
   * @param {Edit} edit
   * @returns {Promise<View>}
   */
  async #ask({ sheet, palette, square_names, game_words }, edit) {
    const reply = await api("private/editor/edit", { sheet, edit, ...this.#look });
    return { palette, square_names, game_words, ...reply };
  }

  /** @param {View} next */
  #remembering(next) {
    if (JSON.stringify(next.sheet) !== JSON.stringify(this.view.sheet)) {
      this.#earlier = [...this.#earlier.slice(-MOST_UNDOS), { ...this.view, picture: "" }];
    }
    return next;
  }

  /**
   * @param {Edit} edit
   * @param {() => Promise<View>} request
   */
  #inTurn(edit, request) {
    this.#waiting += 1;
    this.onbusy(true);
    this.#queue = this.#queue.then(async () => {
      try {
        this.view = await request();
        this.onchange(this.view, edit);
      } catch (error) {
        this.onfailure(error);
      }
      this.#waiting -= 1;
      this.onbusy(this.#waiting > 0);
    });
    return this.#queue;
  }
}
