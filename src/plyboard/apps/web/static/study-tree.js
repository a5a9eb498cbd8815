// The entries of the move list as a tree, and the ways through it.

/** @import { Entry } from "./study-types.js" */

export class MoveTree {
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {Map<number, Entry[]>} */
  #children = new Map();

  /** @param {Entry[]} entries */
  constructor(entries) {
    for (const entry of entries) {
      this.#entries.set(entry.at, entry);
      const siblings = this.#children.get(entry.parent) ?? [];
      siblings.push(entry);
      this.#children.set(entry.parent, siblings);
    }
    this.mainLine = this.lineAfter(0);
    this.hasVariations = this.mainLine.length < entries.length;
    this.isMatch = entries.some((entry) => entry.round_end);
  }

  /** @param {number} at */
  entry(at) {
    return this.#entries.get(at);
  }

  /** @param {number} at */
  children(at) {
    return this.#children.get(at) ?? [];
  }

  /** @param {number} at */
  variationsAfter(at) {
    return this.children(at).filter((child) => child.opens_variation);
  }

  /**
   * The rest of the line that a place is in.
   * @param {number} at
   */
  lineAfter(at) {
    const line = [];
    for (let next = this.#continuation(at); next; next = this.#continuation(next.at)) {
      line.push(next);
    }
    return line;
  }

  /**
   * The first entry of the variation that a place is in. The main line has none.
   * @param {number} at
   */
  opener(at) {
    let entry = this.entry(at);
    while (entry && !entry.opens_variation) entry = this.entry(entry.parent);
    return entry;
  }

  /**
   * The place itself, or that of the main line from which its variation goes off.
   * @param {number} at
   */
  onMainLine(at) {
    let place = at;
    for (let opener = this.opener(at); opener; opener = this.opener(place)) place = opener.parent;
    return place;
  }

  /**
   * Where a way leads from a place. It leads to the place itself if there is nowhere to go.
   * @param {Way} way
   * @param {number} at
   * @returns {number}
   */
  follow(way, at) {
    switch (way) {
      case "first":
        return 0;
      case "back":
        return this.entry(at)?.parent ?? at;
      case "forward":
        return this.children(at)[0]?.at ?? at;
      case "last":
        return this.lineAfter(at).at(-1)?.at ?? at;
      case "leave":
        return this.#leave(at);
      default:
        return this.#sideways(at, way === "up" ? -1 : 1);
    }
  }

  /** @param {number} at */
  #continuation(at) {
    return this.children(at).find((child) => !child.opens_variation);
  }

  /**
   * The move that the variation stands in place of.
   * @param {number} at
   */
  #leave(at) {
    const opener = this.opener(at);
    return opener ? (this.#continuation(opener.parent)?.at ?? opener.parent) : at;
  }

  /**
   * The next alternative to this move, to the coming one, or else to the variation that it is in.
   * @param {number} at
   * @param {1 | -1} direction
   */
  #sideways(at, direction) {
    /** @param {Entry | undefined} entry */
    const beside = (entry) => {
      const siblings = entry ? this.children(entry.parent) : [];
      return entry && siblings[siblings.indexOf(entry) + direction];
    };
    const coming = direction > 0 ? this.variationsAfter(at)[0] : undefined;
    return (beside(this.entry(at)) ?? coming ?? beside(this.opener(at)))?.at ?? at;
  }
}

/** @typedef {"first" | "back" | "forward" | "last" | "up" | "down" | "leave"} Way */
