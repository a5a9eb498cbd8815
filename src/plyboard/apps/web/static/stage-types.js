// What a host says for the pointer and the animations.

/**
 * One part of a move: the pieces that go at once, each over some squares.
 * @typedef {object} Scene
 * @property {string[][]} slides
 * @property {string} [sound]
 * @property {string} [svg] The picture at its end, if that is not the reply's own.
 * @property {number} [hold] For how many milliseconds that picture must stay in view.
 */

/**
 * How the last move is played out, from the position that had `from_plies` plies.
 * @typedef {{ from_plies: number, scenes: Scene[] }} Motion
 */

/**
 * The piece that a click on one of `squares` would place, as it is drawn on `coord`.
 * @typedef {{ svg: string, coord: string, squares: string[] }} Ghost
 */

/**
 * @typedef {object} StageState
 * @property {boolean} is_large Whether the board needs zooming.
 * @property {boolean} has_search
 * @property {string | null} picked The square on which the picked piece is shown.
 * @property {boolean} is_whole Whether the clicks make a move, which waits to be confirmed.
 * @property {boolean} is_under_way Whether the picked piece has gone a part of its way.
 * @property {string[]} draggable
 * @property {Ghost | null} ghost
 * @property {Scene[]} steps What the picture shows already of the move in the making.
 * @property {Motion | null} motion
 */

/**
 * A square, or a piece in hand by its prefix. One that is not the mover's has an empty prefix.
 * @typedef {{ coord?: string, hand?: string }} Place
 */

/**
 * The last gesture that could have moved a piece. A piece that was dropped needs no slide.
 * @typedef {{ from?: string, to: string, isDrop: boolean }} Gesture
 */

/** @typedef {{ x: number, y: number }} Point */

export {};
