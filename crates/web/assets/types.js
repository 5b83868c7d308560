/** The shapes of the page's state, and of what the server sends. Vertices are numbered from 0. */

/**
 * @typedef {object} Setup A game before its moves.
 * @property {string} game
 * @property {string} board An expression, or the name of the file.
 * @property {{base64: string, index: number, format?: string, directed?: boolean, keep_parallel?: boolean}} [file]
 * @property {string} [start]
 * @property {number} [players]
 * @property {string} [podium]
 * @property {number} [at_least]
 * @property {string[]} [anchor]
 * @property {string[]} [terminals]
 */

/**
 * @typedef {object} Plan What the user has asked to see.
 * @property {Setup} setup
 * @property {string[]} seats
 * @property {string[]} line The moves, with those that can be redone.
 * @property {number} ply How many of them are made.
 * @property {boolean} hints
 * @property {boolean} why
 */

/**
 * @typedef {object} Shown A plan, with what the server has said about it so far.
 * @property {Plan} plan
 * @property {Drawing} drawing
 * @property {Position} position
 * @property {Policy[]} [policies]
 * @property {Hints} [hints]
 * @property {Reasons} [reasons]
 * @property {number} [drawn] Which of the reasons is on the board, if not the last.
 * @property {string} note What the computer said about the last move.
 * @property {boolean} thinking
 */

/** @typedef {{name: string, title: string, rules: string, colouring: boolean, scale: string, players: string[], keywords: string[]}} Game */

/**
 * @typedef {object} Catalogue
 * @property {Game[]} games
 * @property {{name: string, kind: string}[]} keywords The options of a position.
 * @property {string[][]} families Each one's call and summary.
 * @property {number} seconds
 * @property {number} file_bytes
 */

/**
 * @typedef {object} Geometry As `graphgames::figure::Geometry`.
 * @property {number[]} view
 * @property {number} radius
 * @property {number} font_size
 * @property {{name: string, label: string[], x: number, y: number}[]} vertices
 * @property {{from: number, to: number, path: string, middle: number[], arrow: string | null, generator: number | null}[]} edges
 * @property {{name: string, colour: string, dashes: number[]}[]} legend
 */

/** @typedef {{geometry: Geometry, names: string[], group: boolean, notes: string[], more: boolean}} Drawing */

/**
 * @typedef {object} Position As `graphgames::play::Position`, with the players' names.
 * @property {number} players
 * @property {string[]} names
 * @property {number | null} start
 * @property {number[]} terminals
 * @property {number[]} anchor
 * @property {Step[]} after
 * @property {number} mover
 * @property {Step[]} legal
 * @property {string | null} word
 * @property {number[]} dead
 * @property {number[]} counted
 * @property {string | null} standing
 * @property {Ending | null} ending
 */

/** @typedef {{move: string, vertex: number, edge: number | null}} Step */
/** @typedef {{winner: number | null, podium: number[], cycle: number | null, relator: string | null, result: string, how: string}} Ending */
/** @typedef {Step & {note: string | null}} Reply */
/** @typedef {"wins" | "draws" | "loses" | "best" | "worse" | "unknown"} Verdict */
/** @typedef {Step & {verdict: Verdict, score: number | null, place: number | null, left: number | null, text: string}} Hint */
/** @typedef {{summary: string, moves: Hint[], stopped: string | null}} Hints */
/** @typedef {{kind: string, text: string, vertices: number[], pairs: number[][]}} Reason */
/** @typedef {{found: Reason[], note: string | null}} Reasons */
/** @typedef {{name: string, player: number, summary: string, source: string, erratum: string | null}} Policy */
/** @typedef {{waiting: boolean, nodes: number, seconds: number}} Progress */

/** @typedef {Pick<Setup, "game" | "board" | "start" | "terminals"> & {ranges: string[], value?: string}} SweepSetup */
/** @typedef {Record<string, number>} Params */
/** @typedef {{variables: string[], field: string, cases: Params[]}} SweepPlan */
/** @typedef {{value: number | null, bounds?: number[] | null, skipped?: string, setup?: Setup}} Cell */
/** @typedef {{formula: string, checked: number, gaps: number, exceptions: Params[]}} Pattern */
/** @typedef {{pattern: Pattern | null, unreached: number}} Summary */
/** @typedef {{family: string, start: string | null}} Provable */
/** @typedef {{plan?: SweepPlan, provable?: Provable | null, cell?: Cell, summary?: Summary}} SweepEvent */
/** @typedef {{text: string, complete: boolean, stopped: string | null, notes: string[], certificate: string | null}} Theorem */

export {};
