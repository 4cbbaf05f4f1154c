export type Square = readonly [row: number, column: number];

/** Its queens may attack each other. */
export interface Puzzle {
  readonly size: number;
  readonly queens: readonly Square[];
  readonly blocks: readonly Square[];
  /** The excluded diagonals that run like `/`, and like `\`. */
  readonly rising: readonly number[];
  readonly falling: readonly number[];
}

export type Shade = "safe" | "attacked" | "blocked";

/** As in `ferz trace --json`. */
export type Event =
  | { event: "place" | "remove" | "blocked"; row: number; column: number }
  | { event: "move"; row: number; column: number; from: Square }
  | { event: "attacked"; row: number; column: number; by: Square }
  | { event: "dead_end"; row?: number; column?: number }
  | { event: "solution"; solution: number[] };

export interface Tally {
  placements: number;
  squares_tested: number;
  dead_ends: number;
  solutions: number;
}

/** A queen in the search tree. The counts are of what has been tried beneath it. */
export interface Branch {
  square: Square;
  depth: number;
  step: number;
  placements: number;
  solutions: number;
  open: boolean;
}

/** One moment of a lesson. */
export interface Frame {
  step: number;
  /** The number of steps in all, once it is known. */
  length: number | null;
  furthest: number;
  event: Event | null;
  sentence: string | null;
  /** The queens that the search has placed, in order. */
  placed: Square[];
  /** The squares that this step passed over, each with its attacker. */
  rejected: [square: Square, by: Square][];
  tally: Tally;
  tree: Branch[];
}
