// What a host says so that the page can put things into words.

/** @import { Strings } from "./strings.js" */

/**
 * A move or an action, for `labelText`. It is told by the first of these that it has.
 * @typedef {object} Label
 * @property {Label[]} [parts] What sets it apart from other moves over the same squares.
 * @property {string} [key] A key of the words, whose slots are filled from `slots` and `terms`.
 * @property {Record<string, string | number>} [slots]
 * @property {Record<string, string>} [terms] Names from the game, which are translated first.
 * @property {string} [term] One such name by itself.
 * @property {string} text The game's notation.
 * @property {string} [picture] An SVG of the piece that it chooses.
 */

/** @typedef {{ player: string | null, label: Label }} Played */

/**
 * How to play. `names` are the variant's and the game's, by which a page may replace the text.
 * @typedef {{ names: string[], text: string }} Guide
 */

/**
 * @typedef {object} WordingState
 * @property {Record<string, string>} squares The game's own names of its squares, by coord.
 * @property {Record<string, string>} seat_names Such as `{ white: "sente" }`.
 * @property {string} family The name of the game, or `shogi` or `xiangqi`.
 * @property {Strings} game_words Words from the game's own data.
 * @property {Record<string, string>} pieces_in_hand Their names, by prefix.
 * @property {Played | null} last_played
 * @property {Played[]} unseen The opponents' latest plies that do not show on the board.
 * @property {Guide} guide
 */

export {};
