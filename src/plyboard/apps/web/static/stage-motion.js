// Plays scenes on the picture: pieces slide, and whatever has a `data-token`, as a ball has, flies.

/** @import { Picture } from "./stage-picture.js" */
/** @import { Point, Scene } from "./stage-types.js" */

import { prefers } from "./dom.js";
import { centreOf, shift } from "./stage-picture.js";

/** These are milliseconds. */
const SLIDE = 200;
const STEP_OF_A_ROUTE = 130;
const LONGEST_ROUTE = 1200;
const FLIGHT = 380;
const ONE_OF_SEVERAL = 300;
const BETWEEN_SOUNDS = 130;

export class Projector {
  #picture;
  #draw;
  #playSound;
  /** The picture that is in view, and the one that will be once all scenes are over. */
  #shown = "";
  #last = "";
  #endsAt = 0;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Picture} picture
   * @param {(svg: string) => void} draw
   * @param {(name: string) => void} playSound
   */
  constructor(picture, draw, playSound) {
    this.#picture = picture;
    this.#draw = draw;
    this.#playSound = playSound;
  }

  /** For how many milliseconds the picture will go on moving. */
  get remaining() {
    return Math.max(this.#endsAt - performance.now(), 0);
  }

  /** Whether the picture in view is a scene's, and not the reply's. */
  get isMidway() {
    return this.#shown !== this.#last;
  }

  /**
   * Go to a picture by some scenes. One that is there already is left alone.
   * @param {string} svg
   * @param {Scene[]} scenes
   */
  play(svg, scenes) {
    if (svg === this.#last && scenes.length === 0) return;
    clearTimeout(this.#timer);
    this.#last = svg;
    const isStill = prefers("reduced-motion: reduce");
    const shown = isStill ? scenes.map(stillOf) : scenes;
    const times = shown.map((scene) => this.#timeOf(scene, shown.length));
    this.#playFrom(shown, times);
    const [ownTime = 0] = this.#picture.marked("duration").keys();
    const total = times.reduce((sum, each) => sum + each, 0);
    this.#endsAt = performance.now() + Math.max(total, Number(ownTime) || 0);
  }

  /**
   * Take another picture of the same position, as with an analysis on it. The scenes play on.
   * @param {string} svg
   */
  endWith(svg) {
    if (this.isMidway) this.#last = svg;
    else this.play(svg, []);
  }

  /** Skip to the reply's own picture. */
  finish() {
    if (!this.isMidway) return;
    clearTimeout(this.#timer);
    this.#endsAt = 0;
    this.#show(this.#last);
  }

  /** Draw the picture in view anew, as for another language. */
  redraw() {
    this.#draw(this.#shown);
  }

  /**
   * @param {Scene[]} scenes
   * @param {number[]} times
   */
  #playFrom([scene, ...rest], [time, ...laterTimes]) {
    if (!scene) return this.#show(this.#last);
    const picture = this.#picture;
    const starts = scene.slides.map(([origin]) => this.#centreOn(origin));
    const tokens = [...picture.marked("token")];
    const tokenStarts = new Map(tokens.map(([name, token]) => [name, centreOf(token)]));
    this.#show(scene.svg ?? this.#last);
    const canMove = !prefers("reduced-motion: reduce") && picture.marked("duration").size === 0;
    if (canMove) {
      const moving = scene.slides.map((route, index) => this.#slide(route, starts[index]));
      this.#letTokensFly(tokenStarts, moving);
    }
    if (rest.length > 0 || this.isMidway) {
      this.#timer = setTimeout(() => this.#playFrom(rest, laterTimes), time);
    }
    if (scene.sound) this.#playSound(scene.sound);
  }

  /** @param {string} svg */
  #show(svg) {
    if (svg === this.#shown) return;
    this.#shown = svg;
    this.#draw(svg);
  }

  /**
   * @param {string[]} route
   * @param {Point | undefined} start
   */
  #slide(route, start) {
    const piece = this.#picture.item(route.at(-1));
    const stops = route.slice(1, -1).map((coord) => this.#centreOn(coord));
    const points = [start, ...stops].filter((point) => point !== undefined);
    if (piece && points.length > 0) glide(piece, points, timeOfRoute(route));
    return piece;
  }

  /**
   * @param {Map<string, Point>} starts
   * @param {(Element | undefined)[]} moving A token that one of these pieces holds goes with it.
   */
  #letTokensFly(starts, moving) {
    for (const [name, token] of this.#picture.marked("token")) {
      const [start, end] = [starts.get(name), centreOf(token)];
      const hasMoved = start && Math.hypot(start.x - end.x, start.y - end.y) >= 1;
      if (hasMoved && !moving.some((piece) => piece?.contains(token)))
        glide(token, [start], FLIGHT);
    }
  }

  /** @param {string} coord */
  #centreOn(coord) {
    const there = this.#picture.item(coord) ?? this.#picture.square(coord);
    return there && centreOf(there);
  }

  /**
   * @param {Scene} scene
   * @param {number} count How many scenes there are.
   */
  #timeOf({ slides, hold, svg }, count) {
    if (hold) return hold;
    const longest = Math.max(0, ...slides.map(timeOfRoute));
    if (count === 1 && !svg) return longest;
    return slides.length > 0 ? Math.max(longest, ONE_OF_SEVERAL) : BETWEEN_SOUNDS;
  }
}

/**
 * A scene without its motion. A picture that must be seen, as a goal's must, still is.
 * @param {Scene} scene
 * @returns {Scene}
 */
function stillOf({ sound, svg, hold }) {
  return hold ? { slides: [], sound, svg, hold } : { slides: [], sound };
}

/** @param {string[]} route */
function timeOfRoute(route) {
  return Math.min(Math.max((route.length - 1) * STEP_OF_A_ROUTE, SLIDE), LONGEST_ROUTE);
}

/**
 * Let a part of the picture come to where it is over some points of the window, above all else.
 * @param {SVGGraphicsElement} part
 * @param {Point[]} points
 * @param {number} duration
 */
function glide(part, points, duration) {
  const end = centreOf(part);
  const translate = [...points.map((point) => shift(part, end, point)), "0px 0px"];
  const piece = part.closest("[data-item]") ?? part;
  const home = new Text();
  piece.before(home);
  piece.parentNode?.append(piece);
  const keyframes = translate.map((each) => ({ translate: each, easing: "ease-in-out" }));
  part.animate(keyframes, duration).onfinish = () => home.replaceWith(piece);
}
