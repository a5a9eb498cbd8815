// Turns the keyboard and the touch buttons into presses and releases of a game's keys.

/** By their place on the keyboard, so that WASD lies the same way in every layout. */
const BINDINGS = new Map([
  ["ArrowUp", "top"],
  ["KeyW", "top"],
  ["ArrowDown", "bottom"],
  ["KeyS", "bottom"],
  ["ArrowLeft", "left"],
  ["KeyA", "left"],
  ["ArrowRight", "right"],
  ["KeyD", "right"],
  ["Space", "fire"],
]);

/** @typedef {[key: string, isDown: boolean]} KeyChange */

export class Controls {
  /** @type {Map<string | number, string>} The game's key that each key or finger holds down. */
  #held = new Map();
  /** @type {KeyChange[]} */
  #changes = [];
  #pad;

  /**
   * @param {HTMLElement} field Gets the keyboard's events while it has the focus.
   * @param {HTMLElement} pad Holds a button with a `data-key` for each of the game's keys.
   * @param {() => boolean} isPlaying
   */
  constructor(field, pad, isPlaying) {
    this.#pad = pad;
    field.addEventListener("keydown", (event) => {
      const key = BINDINGS.get(event.code);
      if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
      // A key that is still down when the game ends must not scroll the page either.
      event.preventDefault();
      if (isPlaying()) this.#hold(event.code, key);
    });
    field.addEventListener("keyup", (event) => this.#hold(event.code, undefined));
    pad.addEventListener("pointerdown", (event) => {
      pad.setPointerCapture(event.pointerId);
      if (isPlaying()) this.#hold(event.pointerId, keyUnder(event));
    });
    pad.addEventListener("pointermove", (event) => {
      // A thumb can slide from one button to the next. Between them it keeps its key.
      const key = keyUnder(event);
      if (key && this.#held.has(event.pointerId)) this.#hold(event.pointerId, key);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      pad.addEventListener(type, (event) => this.#hold(event.pointerId, undefined));
    }
    // The buttons leave the focus on the field, and a long press opens no menu.
    for (const type of ["mousedown", "contextmenu"]) {
      pad.addEventListener(type, (event) => event.preventDefault());
    }
  }

  /** What has been pressed and released since the last call, in order. */
  takeChanges() {
    return this.#changes.splice(0);
  }

  /** A page that loses the focus never hears that a key went up, so a pause lets go of all. */
  releaseAll() {
    for (const holder of this.#held.keys()) this.#hold(holder, undefined);
  }

  /**
   * @param {string | number} holder A key of the keyboard, or a pointer.
   * @param {string | undefined} key The game's key that it holds from here on, if any.
   */
  #hold(holder, key) {
    const before = this.#held.get(holder);
    if (key === before) return;
    if (before) this.#changes.push([before, false]);
    if (key) {
      this.#changes.push([key, true]);
      this.#held.set(holder, key);
    } else {
      this.#held.delete(holder);
    }
    const down = [...this.#held.values()];
    for (const button of this.#pad.querySelectorAll("button")) {
      button.classList.toggle("held", down.includes(button.dataset.key ?? ""));
    }
  }
}

/** @param {PointerEvent} event */
function keyUnder(event) {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  return element?.getAttribute("data-key") ?? undefined;
}
