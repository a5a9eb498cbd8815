// Paints the outlines that Python has listed for a frame.

/** @typedef {[color: string, x: number, y: number, path: string]} Outline */

export class Screen {
  /** @type {Map<string, Path2D>} A game has a few dozen different paths. */
  #paths = new Map();
  /** @type {Outline[]} */
  #outlines = [];
  #canvas;
  #width;
  #height;

  /** @param {HTMLCanvasElement} canvas Its size in the markup is the size of the game's frames. */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#width = canvas.width;
    this.#height = canvas.height;
    new ResizeObserver(() => this.#fit()).observe(canvas);
  }

  /**
   * @param {number} kept How many outlines of the last frame this one begins with.
   * @param {Outline[]} rest
   */
  show(kept, rest) {
    if (kept === this.#outlines.length && !rest.length) return;
    this.#outlines = [...this.#outlines.slice(0, kept), ...rest];
    this.#paint();
  }

  #paint() {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const scale = this.#canvas.width / this.#width;
    for (const [color, x, y, text] of this.#outlines) {
      const path = this.#paths.get(text) ?? new Path2D(text);
      this.#paths.set(text, path);
      pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      pen.fillStyle = color;
      pen.fill(path);
    }
  }

  /** Gives the canvas one pixel for each pixel of the display, so that it is sharp. */
  #fit() {
    this.#canvas.width = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    this.#canvas.height = Math.floor((this.#canvas.width * this.#height) / this.#width);
    this.#paint();
  }
}
