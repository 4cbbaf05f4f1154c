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
}

export interface Approximation {
  /** The count's logarithm, which is `-Infinity` for a board proved to have no solution. */
  log10: number;
  /** One standard error, as a part of the count. */
  error: number;
}

/** The way back from a board that cannot be finished. */
export interface Retreat {
  /** Without these it can be. There are none if the board has no solution whatever is taken off. */
  queens: Square[];
  /** How many are proved to have to go. */
  at_least: number;
}

/** A row or a column. */
export interface Line {
  row?: number;
  column?: number;
}
