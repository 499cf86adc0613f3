// The shapes of the server's JSON. Only the type checker reads this file.

/**
 * @typedef {{ faces: number, value: number, dropped?: boolean }} Die
 * @typedef {{ who?: string, expression: string, dice: Die[] | null, total: number }} Roll
 * @typedef {{ title: string, rows?: string[][], text?: string }} Section
 * @typedef {{ title: string, subtitle?: string, sections: Section[] | null }} Sheet
 * @typedef {{ name: string, value: number, max: number, shown: string, tone: string }} Bar
 * @typedef {{ id: string, name: string, text?: string }} Listed
 * @typedef {{ name: string, plays: string[] }} Player
 * @typedef {{ creatures: Listed[], things: Listed[], encounters: Listed[] }} Catalogue
 * @typedef {{ line: string, score: number, won: number, lost: number }} Advice
 */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} style
 * @property {boolean} [secret]
 * @property {boolean} [aside]
 * @property {string[]} [to]
 * @property {Roll[]} [rolls]
 * @property {string[][]} [rows]
 * @property {Sheet} [sheet]
 */

/**
 * @typedef {object} Ask
 * @property {string} id
 * @property {string} who
 * @property {string} name
 * @property {"choice" | "text" | "number" | "dice"} kind
 * @property {string} prompt
 * @property {string[]} options
 * @property {string[]} labels
 * @property {string[]} texts
 * @property {number} [min]
 * @property {number} [max_total]
 * @property {number} [max]
 * @property {boolean} [waiting]
 * @property {boolean} [draft]
 * @property {boolean} [party]
 * @property {boolean} [secret]
 */

/**
 * @typedef {object} Creature
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {boolean} acting
 * @property {boolean} down
 * @property {boolean} benched
 * @property {boolean} [unseen]
 * @property {Bar[]} bars
 * @property {string[]} notes
 * @property {string[]} attached
 * @property {string} warning
 */

/**
 * @typedef {object} Facts What is known of the table itself.
 * @property {Listed} game
 * @property {boolean} gm A person runs the game.
 * @property {boolean} locked
 * @property {boolean} resting
 * @property {boolean} rough
 * @property {string} pace
 * @property {Player[]} players
 * @property {string[]} free
 * @property {{ id: string, name: string, value: string, values: string[] }[]} offers Options to choose before the first move.
 * @property {boolean} ironman
 */

/**
 * @typedef {object} View What a seat is shown, or the reply to its line.
 * @property {boolean} ok
 * @property {string} error
 * @property {string} [reason]
 * @property {number} version
 * @property {boolean} [rewritten]
 * @property {boolean} [moved]
 * @property {Line[]} lines
 * @property {Ask | null} ask
 * @property {string} over
 * @property {{ story: string[], score: number, again?: string, place?: number }} [ending]
 * @property {{ headline: string, creatures: Creature[], order: string[] }} status
 * @property {{ role: "gm" | "player" | "watcher", name: string, plays: string[], lang: string }} seat
 * @property {Facts} table
 * @property {string[]} [notes]
 * @property {string[]} [notices]
 * @property {Advice[]} [hint]
 */

export {};
