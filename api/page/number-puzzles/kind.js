// Jugs and hypercups are opened, played and watched by the code in this folder, since a position
// of either is just a list of numbers. These types are what each of the two has to supply.

/**
 * @template Puzzle, Move
 * @typedef {object} Kind Reads, describes and sets up a puzzle.
 * @property {"jugs" | "hypercups"} name As in addresses and routes.
 * @property {string} sky
 * @property {() => [title: string, subtitle: string]} sign Until there is a puzzle.
 * @property {string[]} fields The parameters that spell a plain puzzle out, as its form does.
 * @property {string[]} required Those of them that have no default.
 * @property {Record<string, string>} first Their values where an address gives none.
 * @property {string} example The address of a puzzle whose graph is small enough to draw.
 * @property {(typed: Record<string, string>) => Puzzle} readFields Its mistakes are for the service.
 * @property {(typed: Record<string, string>) => string | undefined} [faultIn] One that the service
 *   could not see.
 * @property {(puzzle: Puzzle) => string | undefined} [idOf] For a puzzle that is spelled out.
 * @property {(puzzle: Puzzle) => Record<string, string | number> | undefined} fieldsOf If it is plain.
 * @property {(puzzle: Puzzle) => [title: string, subtitle: string]} describe
 * @property {(puzzle: Puzzle, signal: AbortSignal) => Board<Move> | string} setUp Or why it cannot be.
 * @property {(puzzle: Puzzle) => Record<string, string | number>} settingsLike
 */
/**
 * @template Move
 * @typedef {object} Board A puzzle's rules, its picture and its words. A position is a number for
 *   each jug or cup.
 * @property {HTMLElement} element
 * @property {number[]} start
 * @property {(position: number[], move: any) => { move: Move, position: number[] } | undefined} after
 *   The move as the API takes it and where it leads, if it is legal.
 * @property {(position: number[]) => boolean} isFinished
 * @property {string} goal
 * @property {string} howToPlay
 * @property {string} praise For the finish, without a full stop.
 * @property {string[]} houseRules
 * @property {(move: Move) => string} instruct A move as a command.
 * @property {(move: Move) => string} recount A move that the player has made.
 * @property {(position: number[]) => string} inWords
 * @property {(position: number[], made?: Move) => void} show Jumps there, or plays a move to there.
 * @property {(move: Move) => void} mark
 * @property {(handlers?: TapHandlers<Move>) => void} allowTaps Without handlers, it forbids them.
 * @property {() => void} putDown
 * @property {Map<string, () => void>} [keys]
 */
/**
 * @template Move
 * @typedef {object} TapHandlers What a board does with the player's taps.
 * @property {(move: Move) => void} make A legal move.
 * @property {(why: string) => void} refuse
 * @property {(text: string) => void} narrate
 */

export {};
