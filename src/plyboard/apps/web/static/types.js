// The shapes of what a host sends. There is no code here: `tsc` checks the other modules by it.

/** @import { StageState } from "./stage-types.js" */
/** @import { StudyState } from "./study-types.js" */
/** @import { Label, WordingState } from "./wording-types.js" */

/**
 * @typedef {object} Status
 * @property {string} state
 * @property {string[]} winners
 * @property {string | null} reason
 * @property {number[]} scores
 * @property {boolean} is_over
 */

/** @typedef {{ action: string, player: string | null, args: unknown[] }} Action */
/** @typedef {{ move: string, text: string, coords: string[] }} Move */
/** @typedef {{ name: string, owner: string | null, data: unknown }} Item */

/**
 * @typedef {object} Ply
 * @property {string | null} player
 * @property {string | null} move
 * @property {string} text
 * @property {string[]} coords
 * @property {Action | null} action
 */

/**
 * What `Game.view` gives in Python.
 * @typedef {object} View
 * @property {string} game
 * @property {string[]} players
 * @property {string} turn
 * @property {number} plies
 * @property {Status} status
 * @property {{ rows: number, cols: number }} board
 * @property {Record<string, Item>} items
 * @property {Move[]} legal_moves
 * @property {Ply | null} last_ply
 * @property {Record<string, unknown>} state
 */

/**
 * @typedef {object} Clock
 * @property {boolean} is_running
 * @property {number} remaining
 * @property {number} delay
 * @property {number} periods
 * @property {number} period
 */

/**
 * What only a `LiveHost` sends.
 * @typedef {object} Live
 * @property {string | null} seat
 * @property {number} revision
 * @property {{ kind: string, player: string, awaiting: string[] }[]} offers
 * @property {string[]} may_offer
 * @property {boolean} is_waiting
 * @property {string | null} declined_by
 */

/**
 * Why a message failed. `squares` has coords by their role, such as `piece` or `blocker`.
 * @typedef {object} Refusal
 * @property {string} message
 * @property {string} reason
 * @property {Record<string, string[]>} squares
 * @property {boolean} [is_typed] Whether the move was given as text, and not by clicks.
 */

/** @typedef {Label & { move: string }} Choice */

/**
 * @typedef {object} HostState
 * @property {number} version
 * @property {View} view
 * @property {Status} status That of the view, or an ending that only a record or a clock knows.
 * @property {string} svg
 * @property {boolean} is_live False for a record.
 * @property {boolean} is_present Whether the game is shown as it stands.
 * @property {number} at The place in the move list.
 * @property {string[]} clicked The squares of a move in the making.
 * @property {string} prefix The piece in hand that is picked, such as `P@`.
 * @property {string[]} targets The squares that are marked as the next to click.
 * @property {Choice[]} choices The moves that the clicks so far complete.
 * @property {Choice[]} choices_aside The moves without squares, while a piece is picked.
 * @property {(Action & { label: Label })[]} actions
 * @property {boolean} can_move
 * @property {boolean} can_mark Whether a click on a square takes an action.
 * @property {boolean} [can_undo] Absent where nothing is ever taken back.
 * @property {boolean} [can_redo]
 * @property {boolean} [can_advise] Whether hints and analysis are allowed.
 * @property {boolean} [can_solve]
 * @property {boolean} [is_solving]
 * @property {Record<string, string>} computers
 * @property {boolean} [computer_is_due]
 * @property {Status | null} round_end How a game of a match ended, while that stays in view.
 * @property {Status | null} [last_round] The same, where clocks run on.
 * @property {Record<string, Clock>} [clocks]
 * @property {string} [on_turn] Whose clock counts, wherever the page is looking.
 * @property {string | null} cue The sound that the game wants for its last ply.
 * @property {boolean} rolled
 * @property {Record<string, string>} keys The moves of the arrow keys.
 * @property {Record<string, string[]>} picture_options
 * @property {Present | null} [present] The game as it stands, while an earlier position is shown.
 * @property {Live} [live]
 * @property {Choice} [hint]
 * @property {Refusal} [error]
 */

/** @typedef {Pick<HostState, "view" | "cue" | "rolled" | "round_end" | "last_round">} Present */
/** @typedef {HostState & StageState & StudyState & WordingState} State */
/** @typedef {{ version: number, reply: State, look: object, language?: string }} Pushed */
/** @typedef {{ type: string, [key: string]: unknown }} Message */
/** @typedef {(message: Message) => Promise<any>} Send */

export {};
