import type { Line, Marks, Puzzle, Shortage, Square } from "../engine/ferz";
import type { Tool } from "./moves";

/** What a hint marks. All other squares fade. */
export interface Reasoning {
  /** The rows, columns or regions that it is about, and those that they lie within. */
  about: readonly Square[];
  within: readonly Square[];
  toCross: readonly Square[];
  /** A queen that is supposed, and then those that it would force. */
  supposed: readonly Square[];
}

/** What a view shows on the board, besides the puzzle. */
export interface Scene extends Partial<Pick<Marks, "crosses" | "numbers" | "rings" | "totals">> {
  /** Queens beyond the puzzle's own. One that keeps its place in the list glides to its square. */
  placed?: readonly Square[];
  /** The last of them is on its way along its line, so it casts no shade. */
  sliding?: boolean;
  /** They are a player's, so none glides, and the puzzle's own always stand out. */
  played?: boolean;
  /** The player's crosses. */
  marked?: readonly Square[];
  /** Each square's region, in place of the puzzle's. */
  paint?: readonly number[];
  reasoning?: Reasoning;
  leaving?: Square;
  /** The square that a queen has just moved from. */
  vacated?: Square;
  hint?: Square;
  /** A queen or a cross that should not be there. */
  wrong?: Square;
  current?: Square;
  deadEnd?: Line;
  /** The line to be filled next. */
  chosen?: Line;
  /** Why the board has no solution. */
  shortage?: Shortage | null;
  rejected?: Marks["lines"];
  solved?: boolean;
  /** The number of solutions through each square, row by row. */
  shares?: readonly number[];
  /** Without a tool, the one in hand is meant. */
  onUse?: (square: Square, tool?: Tool | "nothing") => void;
  /** What a right click stands for. By default, a block. */
  otherTool?: Tool;
  /** Hears all the squares of a drag so far, each time that there are more, and at its end. */
  onDrag?: (squares: Square[], stage: "going" | "ended") => void;
}

export interface Staged {
  puzzle: Puzzle;
  scene: Scene;
}

export function regionsOf({ puzzle, scene }: Staged): readonly number[] {
  return scene.paint ?? puzzle.regions;
}

export function allQueens({ puzzle, scene }: Staged): Square[] {
  return [...puzzle.queens, ...(scene.placed ?? [])];
}
