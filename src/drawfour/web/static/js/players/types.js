// The types of what the server sends, as docs/profiles.md describes it.

/** @import { GameEvent, Rules, View } from "../protocol.js" */

/** @typedef {{kind: "look" | "back" | "theme", item: string | number}} Item */
/** @typedef {Item & {level: number, achievement: string | null, open: boolean}} Unlock */
/** @typedef {{rounds: number, wins: number, streak: number, best_streak: number}} Tally */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {boolean} hidden
 * @property {boolean} has_recovery_code
 * @property {number} look
 * @property {string} back
 * @property {string} theme
 * @property {number} level
 * @property {number} xp
 * @property {[number, number]} level_xp
 * @property {Tally} overall
 * @property {Record<string, Tally>} editions
 * @property {number} rating
 * @property {number} rated_rounds
 * @property {number | null} rank
 * @property {{ended: number, rating: number}[]} ratings
 * @property {{name: string, goal: number, progress: number}[]} achievements
 * @property {Unlock[]} unlocks
 */

/**
 * A round in a profile's history.
 * @typedef {object} Played
 * @property {string} id
 * @property {string} table
 * @property {number} player
 * @property {number} ended
 * @property {boolean} shared
 * @property {string} edition
 * @property {number} players
 * @property {boolean} won
 * @property {boolean} stand_in
 * @property {number} xp
 * @property {number | null} new_level
 * @property {string[]} achievements
 * @property {Item[]} unlocks
 * @property {number | null} rating
 * @property {number | null} rating_change
 */

/**
 * @typedef {object} Frame
 * @property {number | null} seat
 * @property {string | null} move
 * @property {Omit<View, "rules" | "exposed" | "jump_in" | "moves">} view
 * @property {GameEvent[]} events
 * @property {string[][]} hands
 */

/**
 * @typedef {object} Replay
 * @property {number} ended
 * @property {boolean} rated
 * @property {number} number
 * @property {Rules} rules
 * @property {{name: string | null, look: number, bot: string | null, back: string | null, theme: string | null}[]} players
 * @property {number | null} you
 * @property {boolean} shared
 * @property {boolean} shared_by_others
 * @property {number} seat
 * @property {Frame[]} frames
 */

/** @typedef {{step: number, played: string, better: string, chance: number, better_chance: number}} Mistake */

/**
 * @typedef {object} Review
 * @property {{step: number, chance: number, margin: number}[]} chances
 * @property {Mistake[]} mistakes
 * @property {number} caught
 * @property {boolean} complete
 * @property {number} choices
 * @property {number} noise
 */

export {};
