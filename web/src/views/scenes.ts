// The scenes that several views show.

import { indexOf } from "../board/model";
import { heldAt, put } from "../board/moves";
import type { Scene } from "../board/scene";
import type { Decision, Puzzle, Square } from "../engine/ferz";
import type { Navigation } from "../navigation";

/** Those of these squares that have no queen on them yet. */
export function restOf(puzzle: Puzzle, squares: readonly Square[] = []): Square[] {
  const given = new Set(puzzle.queens.map((queen) => indexOf(queen, puzzle.size)));
  return squares.filter((square) => !given.has(indexOf(square, puzzle.size)));
}

export function solvedBy(puzzle: Puzzle, solution: readonly Square[] = []): Scene {
  return solution.length > 0 ? { placed: restOf(puzzle, solution), solved: true } : {};
}

/** A solution, or the lines that rule one out. */
export function decided(puzzle: Puzzle, { solution, shortage }: Partial<Decision>): Scene {
  return { ...solvedBy(puzzle, solution), shortage };
}

/** Setting a board up: a choice empties a square, or else gives a queen or a block there. */
export function editing({ address, go }: Navigation): Scene {
  const onUse: Scene["onUse"] = (square, tool) => {
    const what =
      tool === "nothing" || heldAt(address, square) ? undefined : tool === "block" ? tool : "given";
    if (tool !== "cross") go({ puzzle: put(address, [square], what).puzzle });
  };
  return { onUse };
}
