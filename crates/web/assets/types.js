/** The shapes of the page's state, and of what the server sends. Vertices are numbered from 0. */

/**
 * @typedef {object} State
 * @property {"play" | "sweep"} view
 * @property {Shown} [shown] The game.
 * @property {Run} [sweep]
 * @property {string[]} notices What the last change could not keep, and why.
 * @property {{error: unknown, draft?: Draft}} [refusal] Why the last change or search failed.
 * @property {boolean} pending Whether a change is on its way.
 * @property {number} asked How many changes the user has asked for.
 * @property {number} steps How many of them were steps in the browser's history.
 */

/** @typedef {"user" | "address" | "computer"} Origin Who asks for a change. */
/** @typedef {{play?: Setup, sweep?: SweepSetup}} Draft What a refused change asked for. */
/** @typedef {{base64: string, index: number, format?: string, directed?: boolean, keep_parallel?: boolean}} GraphFile */

/**
 * @typedef {object} Setup A game before its moves.
 * @property {string} game
 * @property {string} board An expression, or the name of the file.
 * @property {GraphFile} [file]
 * @property {string} [start]
 * @property {number} [players]
 * @property {string} [podium]
 * @property {number} [at_least]
 * @property {string[]} [anchor]
 * @property {string[]} [terminals]
 * @property {number} [first]
 * @property {string} [bias]
 * @property {string} [turns]
 * @property {boolean} [misere]
 */

/**
 * @typedef {object} Plan What the user has asked to see.
 * @property {Setup} setup
 * @property {string[]} seats
 * @property {string[]} line The moves, with those that can be redone.
 * @property {number} ply How many of them are made.
 * @property {boolean} hints
 * @property {boolean} why
 * @property {number} [seconds] The time for each search.
 */

/**
 * @typedef {object} Shown A plan, with what the server has said about it so far.
 * @property {Plan} plan
 * @property {Drawing} drawing
 * @property {Position} position
 * @property {Policy[]} [policies]
 * @property {Hints} [hints]
 * @property {Reasons} [reasons]
 * @property {Reply} [reply] The move that the computer is about to make.
 * @property {Record<string, string | undefined>} missed Why a search has given nothing.
 * @property {(Reason[] | undefined)[]} given The reasons that were shown after each number of moves.
 * @property {number} [drawn] The player whose reason is on the board, if not the last.
 * @property {string} [note] What the computer said about the last move.
 * @property {boolean} thinking
 */

/** @typedef {{name: string, title: string, rules: string, colouring: boolean, on: string, scale: string, players: string[], keywords: string[], values: string[]}} Game */

/**
 * @typedef {object} Catalogue
 * @property {Game[]} games
 * @property {{name: string, kind: string, choices?: string[][]}[]} keywords The options of a position.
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

/** @typedef {{geometry: Geometry, names: string[], group: boolean, notes: string[], file: Contents | null}} Drawing */
/** @typedef {{graphs: number, more: boolean, fault: {message: string} | null, excerpt: GraphFile | null}} Contents */

/**
 * @typedef {object} Position As `graphgames::play::Position`, with the players' names, the rules, and the reasons that still hold.
 * @property {number} players
 * @property {string[]} names
 * @property {number | null} start
 * @property {number[]} terminals
 * @property {number[]} anchor
 * @property {number[][]} taken The vertices in each colour, where there is no token.
 * @property {number[] | null} turns Who makes each move, unless the players take turns from the first.
 * @property {Step[]} after
 * @property {number} mover
 * @property {Step[]} legal
 * @property {string | null} word
 * @property {number[]} dead
 * @property {number[]} counted
 * @property {string | null} standing
 * @property {Ending | null} ending
 * @property {string} rules
 * @property {Reason[]} held
 */

/** @typedef {{move: string, player: number, vertex: number, edge: number | null}} Step */
/** @typedef {{winner: number | null, podium: number[], cycle: number | null, relator: string | null, result: string, how: string}} Ending */
/** @typedef {Step & {note: string | null}} Reply */
/** @typedef {"wins" | "draws" | "loses" | "best" | "worse" | "unknown"} Verdict */
/** @typedef {Step & {verdict: Verdict, score: number | null, place: number | null, left: number | null, text: string}} Hint */
/** @typedef {{summary: string, moves: Hint[], stopped: string | null}} Hints */
/** @typedef {{player: number, kind: string, text: string, vertices: number[], pairs: number[][]}} Reason */
/** @typedef {{found: Reason[], note: string | null}} Reasons */
/** @typedef {{name: string, player: number, summary: string, source: string, erratum: string | null}} Policy */
/** @typedef {{waiting: boolean, nodes: number, seconds: number}} Progress */

/** @typedef {Omit<Setup, "file"> & {ranges: string[], value?: string, seconds?: number}} SweepSetup */
/** @typedef {Record<string, number>} Params */
/** @typedef {{variables: string[], field: string, cases: Params[]}} SweepPlan */
/** @typedef {{value: number | null, bounds?: number[] | null, skipped?: string, setup?: Setup}} Cell */
/** @typedef {{formula: string, checked: number, gaps: number, left_out: number, exceptions: Params[]}} Pattern */
/** @typedef {{pattern: Pattern | null, unreached: number}} Summary */
/** @typedef {{family: string, start: string | null}} Provable */
/** @typedef {{plan?: SweepPlan, provable?: Provable | null, cell?: Cell, summary?: Summary}} SweepEvent */
/** @typedef {Omit<SweepEvent, "cell"> & {setup: SweepSetup, cells: Cell[], ended?: boolean, failed?: boolean}} Run A sweep, as far as it has come. */
/** @typedef {{text: string, complete: boolean, stopped: string | null, notes: string[], certificate: string | null}} Theorem */

export {};
