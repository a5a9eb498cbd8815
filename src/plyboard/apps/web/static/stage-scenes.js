// Which scenes lead from one reply's picture to the next, and how they sound.

/** @import { Gesture, Motion, Scene } from "./stage-types.js" */
/** @import { State } from "./types.js" */

import { hasAdvanced } from "./events.js";

/**
 * @param {State} state
 * @param {State | null} before
 * @param {Gesture | null} gesture What the person did to bring this reply about, if anything.
 * @returns {Scene[]}
 */
export function scenesBetween(state, before, gesture) {
  if (!before || state.error) return [];
  if (state.view.plies === before.view.plies) {
    return withoutDropped(state.steps.slice(before.steps.length), gesture);
  }
  if (before.motion?.from_plies === state.view.plies) return reversed(before.motion, state);
  if (!hasAdvanced(state, before) && !isOneStepOn(state, before)) return [];
  const { motion } = state;
  const isNew = motion !== null && motion.from_plies >= before.view.plies;
  const scenes = isNew ? restOf(motion.scenes, before.steps, gesture) : [];
  const hasOwnSounds = isNew && motion.scenes.some((scene) => scene.sound);
  const sound = closingSound(state) ?? (hasOwnSounds ? undefined : soundOfMove(state, before));
  if (!sound) return scenes;
  if (hasOwnSounds || scenes.length === 0) return [...scenes, { slides: [], sound }];
  return [{ ...scenes[0], sound }];
}

/**
 * Whether the move list has gone on by one move, and not into another line.
 * @param {State} state
 * @param {State} before
 */
function isOneStepOn({ motion }, { view }) {
  const [origin] = motion?.scenes[0].slides[0] ?? [];
  return motion?.from_plies === view.plies && (!origin || origin in view.items);
}

/**
 * A move that is taken back, with all its pieces going at once.
 * @param {Motion} motion
 * @param {State} state
 */
function reversed({ scenes }, { view }) {
  const slides = joined(scenes.flatMap((scene) => scene.slides));
  const back = slides.filter(([origin]) => origin in view.items);
  return [{ slides: back.map((slide) => [...slide].reverse()) }];
}

/**
 * The slides, with those of a piece that goes on from where it has landed made into one.
 * @param {string[][]} slides
 */
function joined(slides) {
  /** @type {string[][]} */
  const routes = [];
  for (const [origin, ...rest] of slides) {
    const route = routes.find((each) => each.at(-1) === origin);
    if (route) route.push(...rest);
    else routes.push([origin, ...rest]);
  }
  return routes;
}

/**
 * The scenes of a move that are still to be shown, after the steps that a person has made.
 * @param {Scene[]} scenes
 * @param {Scene[]} made
 * @param {Gesture | null} gesture
 * @returns {Scene[]}
 */
function restOf(scenes, made, gesture) {
  const isStepwise = scenes.length > 1 && gesture?.from !== undefined;
  if (!isStepwise) return withoutDropped(scenes.slice(made.length), gesture);
  // A game may list the steps in another order than they were made in, so only their number tells.
  const slides = scenes.flatMap((scene) => scene.slides.slice(1));
  const madeSlides = made.flatMap((scene) => scene.slides.slice(1)).map(String);
  const victims = slides.filter((slide) => !madeSlides.includes(String(slide)));
  /** @param {Scene[]} some */
  const countHits = (some) => some.filter((scene) => scene.sound === "hit").length;
  const hits = countHits(scenes) - countHits(made);
  const rest = scenes.slice(made.length);
  const [route] = joined(rest.map((scene) => scene.slides[0]));
  const isOwnRoute = route?.[0] === gesture.from && route.at(-1) === gesture.to;
  const own = gesture.isDrop ? [] : [isOwnRoute ? route : [gesture.from ?? "", gesture.to]];
  return rest.map((_, index) => ({
    slides: index === 0 ? [...own, ...victims] : [],
    sound: index < hits ? "hit" : "clack",
  }));
}

/**
 * A piece that was dragged is on its square already.
 * @param {Scene[]} scenes
 * @param {Gesture | null} gesture
 * @returns {Scene[]}
 */
function withoutDropped(scenes, gesture) {
  if (scenes.length > 1 && scenes.every((scene) => !scene.svg)) {
    // There is no picture of the squares between, so the piece goes all its way in the first scene.
    const [route] = joined(scenes.map((scene) => scene.slides[0]));
    const victims = scenes.flatMap((scene) => scene.slides.slice(1));
    const first = { ...scenes[0], slides: gesture?.isDrop ? victims : [route, ...victims] };
    return [first, ...scenes.slice(1).map(({ sound }) => ({ slides: [], sound }))];
  }
  if (!gesture?.isDrop) return scenes;
  return scenes.map((scene) => ({
    ...scene,
    slides: scene.slides.filter(([origin]) => origin !== gesture.from),
  }));
}

/** @param {State} state */
function closingSound({ view, round_end, last_round, rolled }) {
  if (view.status.is_over || round_end || last_round) return "end";
  return rolled ? "dice" : undefined;
}

/**
 * @param {State} state
 * @param {State} before
 */
function soundOfMove({ view, cue }, before) {
  const hasFewerPieces = Object.keys(view.items).length < Object.keys(before.view.items).length;
  const isCapture = hasFewerPieces || /[x*]/.test(view.last_ply?.text ?? "");
  return cue ?? (isCapture ? "hit" : "clack");
}
