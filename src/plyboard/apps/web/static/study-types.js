// What a host says for the move list and the analysis.

/** @import { Status } from "./types.js" */
/** @import { Label } from "./wording-types.js" */

/**
 * One button of the move list. Each comes after its parent, and the start has the place 0.
 * @typedef {object} Entry
 * @property {number} at Its place.
 * @property {number} parent
 * @property {number} plies How many plies the game has after it.
 * @property {Label} [label]
 * @property {"note" | "end"} [word] What it is, if it has no label.
 * @property {number} [round] The game of a match. Only moves and rolls have this and the next two.
 * @property {number} [number]
 * @property {number} [seat] Whose turn it belongs to, as an index of the players.
 * @property {boolean} [is_roll]
 * @property {boolean} [opens_variation]
 * @property {Status} [round_end] How it ended a game of a match.
 * @property {string} [glyph] Such as "!?".
 * @property {string} [assessment] Such as "±".
 * @property {string} [preface] The comment before it.
 * @property {string} [comment]
 * @property {boolean} [is_trial] Whether the file cannot hold it.
 * @property {boolean} [is_unplayable]
 * @property {string} [fault] What is wrong with it.
 */

/**
 * A tag is of a seat, has one of our keys, or else has the name that the file gives it.
 * @typedef {{ player?: string, key?: string, name?: string, value: string }} Tag
 */

/**
 * @typedef {object} About
 * @property {string} format
 * @property {string} comment The one before the first move.
 * @property {Status | null} status Its result.
 * @property {Tag[]} tags
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Edits
 * @property {boolean} can_remove
 * @property {boolean} can_promote
 * @property {boolean} would_lose_result Whether promoting takes the result from the record.
 * @property {boolean} is_trial Whether the place is in a line that the file cannot hold.
 */

/**
 * @typedef {object} StudyState
 * @property {Entry[]} [moves] A record sends them, with the next two, only for a new version.
 * @property {boolean} [counts_each_move] Whether each move has a number of its own.
 * @property {About} [record]
 * @property {number} current The place of the entry that stands for `at`.
 * @property {boolean} in_line Whether the board shows a suggested line in place of the game.
 * @property {Record<string, string>} [player_names] Who had each seat, as a record says.
 * @property {Edits} [edits]
 * @property {string[]} [judges] The engines that can analyse, beside our own player.
 */

/**
 * A line that a judge suggests, with its values for the player who is to move.
 * @typedef {object} Line
 * @property {string[]} moves
 * @property {Label[]} labels
 * @property {number | null} chance
 * @property {number | null} score
 * @property {number | null} wins_in
 */

/**
 * @typedef {object} Analysis
 * @property {string} position The host's name for the position.
 * @property {string} player
 * @property {"centipawns" | "points" | "equity" | null} unit
 * @property {number | null} depth
 * @property {Record<string, number>} details
 * @property {Line[]} lines
 * @property {object} look What shows the lines on the board.
 * @property {boolean} is_final Whether a longer search would say no more.
 */

/**
 * What a review says of one move.
 * @typedef {object} Verdict
 * @property {number} plies How many plies the game has after the move.
 * @property {string} player
 * @property {number | null} value The player's chance, or in a game for one the score.
 * @property {number | null} mark From 0 to 1, unless the move was forced or has no values.
 * @property {"inaccuracy" | "mistake" | "blunder" | null} judgement
 * @property {{ position: string, line: Line }} [better]
 */

export {};
