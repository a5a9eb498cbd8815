// @ts-nocheck
// The picture, and the pointer and keyboard on it. It reports clicks and knows nothing else.

import { h } from "./dom.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const DRAG_FROM = 6; // pixels

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Stage {
  #zoom = 1;
  #drag = null;
  #cursor = {}; // The keyboard's place: a square's `coord`, or the `prefix` of a piece in hand.

  /** `on` has the handlers `click(coord)`, `prefix(text)`, `arrow(name)`, `look(place)`, `escape()` and `mayDrag()`. */
  constructor(on) {
    this.on = on;
    this.element = h("div", {
      class: "stage",
      tabindex: 0,
      role: "application",
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#move(event),
      onpointerup: (event) => this.#release(event),
      onpointercancel: () => this.#letGo(),
      onkeydown: (event) => this.#key(event),
    });
  }

  /** Show a picture, and return for how many milliseconds it will be moving. */
  show(svg, { movable, slide }) {
    this.element.innerHTML = svg; // Drawn by the host, which escapes all text in it.
    this.element.classList.toggle("movable", movable);
    this.#atCursor()?.classList.add("cursor");
    for (const item of this.element.querySelectorAll("[data-item]")) this.#lendTooltip(item);
    const duration = Number(this.element.querySelector("[data-duration]")?.dataset.duration ?? 0);
    if (slide && !duration && !this.dropped) this.#slide(slide[0], slide.at(-1));
    return duration;
  }

  zoomBy(factor) {
    const { element } = this;
    const middle = (start, seen, whole) => (element[start] + element[seen] / 2) / element[whole];
    const x = middle("scrollLeft", "clientWidth", "scrollWidth");
    const y = middle("scrollTop", "clientHeight", "scrollHeight");
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 1), 8);
    element.style.setProperty("--zoom", this.#zoom);
    element.classList.toggle("zoomed", this.#zoom > 1);
    element.scrollTo(
      x * element.scrollWidth - element.clientWidth / 2,
      y * element.scrollHeight - element.clientHeight / 2,
    );
  }

  #find(kind, value) {
    return value && this.element.querySelector(`[data-${kind}="${CSS.escape(value)}"]`);
  }

  #atCursor() {
    return (
      this.#find("coord", this.#cursor.coord) || this.#find("prefix", this.#cursor.prefix) || null
    );
  }

  /** Squares lie above the pieces, so they must show the pieces' tooltips. */
  #lendTooltip(item) {
    const text = item.dataset.title ?? item.querySelector("title")?.textContent;
    if (!text) return;
    const title = document.createElementNS(item.namespaceURI, "title");
    title.textContent = text;
    this.#find("coord", item.dataset.item)?.append(title);
  }

  #under(event, kind) {
    const all = this.element.getRootNode().elementsFromPoint(event.clientX, event.clientY);
    return all.map((each) => each.closest(`[data-${kind}]`)).find(Boolean)?.dataset[kind];
  }

  #shift(item, x, y) {
    const scale = item.parentNode.getScreenCTM().a;
    return `${x / scale}px ${y / scale}px`;
  }

  #slide(from, to) {
    const [item, start, end] = [
      this.#find("item", to),
      this.#find("coord", from),
      this.#find("coord", to),
    ];
    if (!item || !start || !end || from === to) return;
    const [[x, y], [endX, endY]] = [centre(start), centre(end)];
    item.animate(
      { translate: [this.#shift(item, x - endX, y - endY), "0 0"] },
      { duration: 160, easing: "ease-out" },
    );
  }

  #press(event) {
    if (event.button !== 0 || !this.element.classList.contains("movable")) return;
    const [prefix, coord] = [this.#under(event, "prefix"), this.#under(event, "coord")];
    if (!prefix && !coord) return;
    this.#drag = { prefix, coord, x: event.clientX, y: event.clientY, moved: false };
    this.element.setPointerCapture(event.pointerId);
  }

  #move(event) {
    const drag = this.#drag;
    if (!drag || !this.on.mayDrag()) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    const item = drag.prefix ? this.#find("prefix", drag.prefix) : this.#find("item", drag.coord);
    if (!item || (!drag.moved && Math.hypot(x, y) < DRAG_FROM)) return;
    if (!drag.moved) this.#pick(drag, true);
    drag.moved = true;
    item.parentNode.append(item);
    item.style.pointerEvents = "none";
    item.style.translate = this.#shift(item, x, y);
  }

  #release(event) {
    const drag = this.#drag;
    this.#letGo();
    if (!drag) return;
    this.dropped = drag.moved;
    const target = this.#under(event, "coord");
    if (!drag.moved) this.#pick(drag, false);
    else if (target && target !== drag.coord) this.on.click(target);
  }

  #pick({ prefix, coord }, holding) {
    if (prefix) this.on.prefix(prefix, holding);
    else this.on.click(coord, holding);
  }

  #letGo() {
    this.#drag = null;
    for (const item of this.element.querySelectorAll("[data-item][style], [data-prefix][style]")) {
      item.style.translate = item.style.pointerEvents = "";
    }
  }

  #key(event) {
    if (event.key in ARROWS) {
      if (!this.on.arrow(event.key.slice(5).toLowerCase())) this.#step(ARROWS[event.key]);
    } else if ((event.key === "Enter" || event.key === " ") && this.#atCursor())
      this.#pick(this.#cursor, false);
    else if (event.key === "Escape") this.on.escape();
    else return;
    event.preventDefault();
  }

  /** Move the cursor to the nearest square or piece in hand that way on the screen, however the board is turned. */
  #step([right, down]) {
    const squares = [...this.element.querySelectorAll("[data-coord], [data-prefix]")];
    const here = this.#atCursor();
    const [x, y] = centre(here || this.element);
    const cost = (square) => {
      const [toX, toY] = centre(square);
      const [along, aside] = [
        (toX - x) * right + (toY - y) * down,
        Math.abs((toX - x) * down + (toY - y) * right),
      ];
      return here && along < 1 ? Infinity : Math.abs(along) + 3 * aside;
    };
    const [least, next] = squares
      .map((square) => [cost(square), square])
      .reduce((a, b) => (b[0] < a[0] ? b : a));
    if (least === Infinity) return;
    here?.classList.remove("cursor");
    next.classList.add("cursor");
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#cursor = { coord: next.dataset.coord, prefix: next.dataset.prefix };
    this.on.look(this.#cursor);
  }
}
