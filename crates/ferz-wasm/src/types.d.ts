export type Square = readonly [row: number, column: number];

export type Rules = "classic" | "regions" | "toroidal" | "superqueens";
export type Level = "easy" | "medium" | "hard";

/** Its queens may attack each other. */
export interface Puzzle {
  readonly size: number;
  readonly rules: Rules;
  /** Under their rules, each square's region, row by row. They are numbered as they come. */
  readonly regions: readonly number[];
  readonly queens: readonly Square[];
  readonly blocks: readonly Square[];
  /** The excluded diagonals that run like `/`, and like `\`. */
  readonly rising: readonly number[];
  readonly falling: readonly number[];
}

export type Shade = "safe" | "attacked" | "blocked";

export interface Decision {
  /** Empty when it is proved that there is none. */
  solution: Square[];
  shortage: Shortage | null;
}

/** Rows, or columns, that cannot all get a queen. A line that is alone has no safe square. */
export interface Shortage {
  lines: Line[];
  /** The lines across them, or else the number of diagonals, that hold all their safe squares. */
  crossing: Line[];
  diagonals: number;
  /** No lines are to blame: a torus of this size has no solution. */
  torus: boolean;
}

export interface Approximation {
  /** The count's logarithm, which is `-Infinity` for a board proved to have no solution. */
  log10: number;
  /** One standard error, as a part of the count. */
  error: number;
}

export type Sets = [kind: "row" | "column" | "region", numbers: number[]];

export type DeadEnd =
  { grounds: "empty"; sets: Sets } | { grounds: "crowded"; sets: Sets; within: Sets };

/** As in the library's `Grounds`. A hint is given only on a board that can be finished. */
export type Grounds =
  | { grounds: "single"; sets: Sets; queen: Square }
  | { grounds: "everywhere"; sets: Sets }
  | { grounds: "confined"; sets: Sets; within: Sets }
  | { grounds: "leads"; queen: Square; forced: Square[]; end: DeadEnd };

export type Advice =
  /** The board can be finished without these queens, and `at_least` are proved to have to go. */
  | { kind: "remove"; queens: Square[]; at_least: number }
  | { kind: "uncross"; square: Square }
  | { kind: "deduce"; grounds: Grounds; place: Square[]; cross: Square[] }
  /** Deduction stalls, and some solution has a queen here. */
  | { kind: "try"; square: Square }
  | { kind: "solved" | "impossible" | "unknown" };

/** A row or a column. */
export interface Line {
  row?: number;
  column?: number;
}
