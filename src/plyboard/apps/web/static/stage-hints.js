// What lies on the picture without being part of it: the piece that is being dragged, the piece
// that a click would place, and the squares of a refusal.

/** @import { Picture } from "./stage-picture.js" */
/** @import { Place, Point } from "./stage-types.js" */
/** @import { State } from "./types.js" */

import { centreOf, shift } from "./stage-picture.js";

/** A square that has several roles in a refusal is marked for the last of them here. */
const ROLES = ["piece", "target", "blocker", "king", "attacker", "required"];

export class Hints {
  #picture;
  /** @type {State | null} */
  #state = null;
  /** @type {string | undefined} */
  #hovered;
  /** @type {SVGGElement | null} */
  #ghost = null;
  /** @type {{ place: Place, point: Point, isDropped?: boolean } | null} */
  #carried = null;
  /** @type {{ copy: SVGGElement, piece: Element } | null} */
  #lifted = null;

  /** @param {Picture} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /**
   * Follow a reply, or put everything back on a picture that has been drawn anew.
   * @param {State} state
   * @param {string} [clicked] It is marked for a refusal that has no squares, as out of turn.
   */
  show(state, clicked) {
    this.#state = state;
    const roles = rolesOf(state.error?.squares ?? {});
    if (state.error && clicked && roles.size === 0) roles.set(clicked, "target");
    this.#picture.markSquares("data-role", roles);
    this.#picture.markSquares("data-grip", new Map(state.draggable.map((coord) => [coord, ""])));
    this.#showGhost();
    this.#showCarried();
  }

  /** @param {string | undefined} coord The square under the mouse. */
  hover(coord) {
    if (coord === this.#hovered) return;
    this.#hovered = coord;
    this.#showGhost();
  }

  /**
   * @param {Place} place
   * @param {Point} point
   */
  carry(place, point) {
    this.#carried = { place, point };
    this.hover(undefined);
    this.#showCarried();
  }

  /**
   * Leave the carried piece on a square until the host has answered, or else put it back.
   * @param {string | undefined} target
   * @returns {() => void} Takes it away, unless another has been taken up since.
   */
  drop(target) {
    const square = this.#picture.square(target);
    const place = this.#carried?.place;
    const dropped = square && place ? { place, point: centreOf(square), isDropped: true } : null;
    this.#carried = dropped;
    this.#showCarried();
    return () => {
      if (this.#carried === dropped) this.clearDropped();
    };
  }

  /** Take away a piece that was dropped. One that is still being carried stays. */
  clearDropped() {
    if (this.#carried?.isDropped) this.#carried = null;
    this.#showCarried();
  }

  #showCarried() {
    const [picture, carried] = [this.#picture, this.#carried];
    const piece = carried ? picture.pieceAt(carried.place) : undefined;
    if (piece !== this.#lifted?.piece) {
      this.#lifted?.copy.remove();
      this.#lifted?.piece.classList.remove("is-lifted");
      this.#lifted = piece ? { piece, copy: picture.addCopy(piece, "carried") } : null;
      piece?.classList.add("is-lifted");
    }
    const isInTheAir = carried !== null && !carried.isDropped;
    const under = isInTheAir ? picture.placeAt(carried.point)?.coord : undefined;
    picture.markSquares("data-under", new Map(under ? [[under, ""]] : []));
    picture.element.classList.toggle("is-carrying", isInTheAir);
    if (!carried || !this.#lifted) return;
    const { copy } = this.#lifted;
    copy.style.translate = shift(copy, centreOf(this.#lifted.piece), carried.point);
  }

  #showGhost() {
    this.#ghost?.remove();
    this.#ghost = null;
    const state = this.#state;
    if (!state?.can_move) return;
    const target = state.is_whole ? state.clicked.at(-1) : this.#hovered;
    const end = this.#picture.square(target);
    const [ghost, coord] = end && target ? this.#ghostFor(state, target) : [];
    const start = this.#picture.square(coord);
    this.#ghost = ghost ?? null;
    if (!ghost || !start || !end) return;
    ghost.classList.toggle("is-chosen", state.is_whole);
    ghost.style.translate = shift(ghost, centreOf(start), centreOf(end));
  }

  /**
   * The piece that would come to a square, and the square on which it is drawn for now.
   * @param {State} state
   * @param {string} target
   * @returns {[SVGGElement, string] | []}
   */
  #ghostFor({ ghost, picked, clicked, is_whole }, target) {
    const isPlaced = clicked.length === (is_whole ? 1 : 0);
    if (isPlaced && ghost?.squares.includes(target)) {
      const layer = this.#picture.addLayer("ghost");
      layer.innerHTML = ghost.svg;
      const box = this.#picture.square(ghost.coord)?.getBBox();
      if (is_whole && box) layer.insertAdjacentHTML("afterbegin", crossHairs(box));
      return [layer, ghost.coord];
    }
    const piece = is_whole && picked !== target && this.#picture.item(picked ?? undefined);
    return piece && picked ? [this.#picture.addCopy(piece, "ghost"), picked] : [];
  }
}

/**
 * The role of each square of a refusal. A user's game may have roles of its own.
 * @param {Record<string, string[]>} squares
 */
function rolesOf(squares) {
  const roles = Object.keys(squares).sort((a, b) => ROLES.indexOf(a) - ROLES.indexOf(b));
  return new Map(roles.flatMap((role) => squares[role].map((coord) => [coord, role])));
}

/**
 * Lines that point at a square from all four sides, so that it shows beside a finger.
 * @param {DOMRect} box
 */
function crossHairs({ x, y, width, height }) {
  const across = `M${x - 2 * width} ${y + height / 2}h${2 * width}m${width} 0h${2 * width}`;
  const down = `M${x + width / 2} ${y - 2 * height}v${2 * height}m0 ${height}v${2 * height}`;
  return `<path class="cross-hairs" d="${across}${down}"/>`;
}
