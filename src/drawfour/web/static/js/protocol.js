// The types of what the server sends, as docs/protocol.md and docs/views.md describe it.

/** @typedef {"classic" | "flip" | "attack" | "all-wild"} Edition */
/** @typedef {"light" | "dark"} Side */
/** @typedef {"turn" | "drawn" | "penalty" | "color"} Decision */
/** @typedef {"cards" | "presses" | "color"} Unit */
/** @typedef {string | number | boolean | string[]} OptionValue */

/**
 * Flat: the edition, the rulebook and options. A view's has only those that differ from the
 * rulebook's.
 * @typedef {{edition: string, rulebook: string} & Record<string, any>} Rules
 */

/**
 * @typedef {object} Result
 * @property {"out" | "time" | "blocked"} reason
 * @property {string[][]} hands
 * @property {number[][]} values
 * @property {number[]} gains
 */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {Rules} rules
 * @property {string[]} hand
 * @property {number[]} counts
 * @property {string[][] | null} backs
 * @property {string | null} pile_back
 * @property {number} draw_count
 * @property {number} discard_count
 * @property {string} top
 * @property {string | null} color
 * @property {Side} side
 * @property {1 | -1} direction
 * @property {number | null} turn
 * @property {Decision | null} decision
 * @property {{by: number, count: number, unit: Unit} | null} penalty
 * @property {number[]} exposed
 * @property {boolean} jump_in
 * @property {string[]} moves
 * @property {number[]} scores
 * @property {number | null} round_winner
 * @property {number | null} winner
 * @property {Result | null} result
 */

/**
 * Its other keys depend on the type.
 * @typedef {{type: string} & Record<string, any>} GameEvent
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number} look
 * @property {string | null} bot
 * @property {boolean} here
 * @property {boolean} stand_in
 * @property {boolean} left
 * @property {number} rounds_won
 * @property {number} matches_won
 * @property {{level: number, back: string, theme: string} | null} profile
 */

/**
 * @typedef {object} Settings
 * @property {"slow" | "normal" | "fast" | "instant"} pace
 * @property {number} turn_seconds
 * @property {number} round_seconds
 * @property {boolean} auto_uno
 * @property {boolean | null} hints
 * @property {Player["id"] | null} first
 * @property {string[]} blank_words
 */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {Player["id"] | null} host
 * @property {boolean} locked
 * @property {boolean} paused
 * @property {"lobby" | "playing" | "scores"} phase
 * @property {number} round
 * @property {Player[]} players
 * @property {Player["id"][]} seats
 * @property {Rules} rules
 * @property {Record<string, any>} changes
 * @property {Settings} settings
 * @property {boolean} hints
 * @property {string | null} lesson
 * @property {boolean} listed
 * @property {boolean} rated
 * @property {boolean} chat
 */

/**
 * @typedef {object} Notice
 * @property {string} type
 * @property {Player["id"] | null} player
 * @property {string} name
 * @property {string} [text]
 * @property {string} [reaction]
 */

/**
 * @typedef {object} Clock
 * @property {boolean} running
 * @property {number | null} turn_ms
 * @property {number | null} round_ms
 * @property {number | null} round_floor_ms
 */

/**
 * The server leaves `table` out while it is unchanged; the connection fills it in again.
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq
 * @property {number} prompt
 * @property {View | null} view
 * @property {string[]} moves
 * @property {GameEvent[]} events
 * @property {boolean} [fresh]
 * @property {Player["id"] | null} you
 * @property {Table} table
 * @property {Notice[]} notices
 * @property {Clock} clock
 * @property {{hands: string[][] | null}} [replay] only in a replay, with every hand if they are open
 */

/**
 * A refused message or request.
 * @typedef {object} Refusal
 * @property {string} code
 * @property {string} [message]
 * @property {Record<string, any>} [params]
 * @property {boolean} [fatal]
 */

/**
 * Sends a message. Resolves with its `ack` or `hint`, and rejects with a Refusal.
 * @typedef {(message: {type: string} & Record<string, unknown>) => Promise<any>} Send
 */

export {};
