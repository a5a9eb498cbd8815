// What a host says so that the page can put things into words.

/**
 * A move or an action, for `labelText`. `picture` is an SVG of the piece that it chooses.
 * @typedef {{ text: string, picture?: string }} Label
 */

/**
 * @typedef {object} WordingState
 * @property {Record<string, string>} squares The game's own names of its squares, by coord.
 * @property {Record<string, string>} seat_names Such as `{ white: "sente" }`.
 */

export {};
