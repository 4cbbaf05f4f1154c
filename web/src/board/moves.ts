// A puzzle, what a player has put on it, and how a tap or a drag changes that.

import { type Puzzle, type Square, validate } from "../engine/ferz";
import { among, same } from "./model";

export interface Moves {
  /** In the order of play. */
  placed: readonly Square[];
  crosses: readonly Square[];
}

/** All that Undo brings back. */
export interface Board {
  puzzle: Puzzle;
  moves: Moves;
  /** While regions are being painted, that of each square, or `UNPAINTED`. */
  paint: readonly number[];
}

export const NO_MOVES: Moves = { placed: [], crosses: [] };

/** What a square can hold. The first two are the player's, and the others the puzzle's. */
export const TOOLS = ["queen", "cross", "block", "given"] as const;
export type Tool = (typeof TOOLS)[number];

export function isPlayers(tool?: Tool): boolean {
  return tool !== "block" && tool !== "given";
}

export function unplayed(puzzle: Puzzle): Board {
  return { puzzle, moves: NO_MOVES, paint: [] };
}

/** The puzzle with the player's queens among its own. */
export function standing(puzzle: Puzzle, placed: readonly Square[]): Puzzle {
  return placed[0] ? validate({ ...puzzle, queens: [...puzzle.queens, ...placed] }) : puzzle;
}

function listsOf({ puzzle, moves }: Board): Record<Tool, readonly Square[]> {
  return { queen: moves.placed, cross: moves.crosses, block: puzzle.blocks, given: puzzle.queens };
}

export function heldAt(board: Board, square: Square): Tool | undefined {
  return TOOLS.find((tool) => listsOf(board)[tool].some((it) => same(it, square)));
}

/** Makes these squares hold this, or nothing. A list that is as it was stays the same object. */
export function put(board: Board, squares: readonly Square[], what?: Tool): Board {
  const [lists, isChosen] = [listsOf(board), among(squares)];
  const after = (tool: Tool): readonly Square[] => {
    const others = lists[tool].filter((it) => !isChosen(it));
    if (tool === what) return [...others, ...squares];
    return others.length < lists[tool].length ? others : lists[tool];
  };
  const [queens, blocks] = [after("given"), after("block")];
  const isSamePuzzle = queens === lists.given && blocks === lists.block;
  return {
    puzzle: isSamePuzzle ? board.puzzle : validate({ ...board.puzzle, queens, blocks }),
    moves: { placed: after("queen"), crosses: after("cross") },
    paint: board.paint,
  };
}

/** A drag fills the empty squares on its way, or if it starts on the same mark, rubs those out. */
export function dragged(board: Board, squares: readonly Square[], tool: Tool): Board {
  const rubs = squares.slice(0, 1).some((first) => heldAt(board, first) === tool);
  const changed = squares.filter((it) => heldAt(board, it) === (rubs ? tool : undefined));
  return put(board, changed, rubs ? undefined : tool);
}
