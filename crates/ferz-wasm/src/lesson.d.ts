export type Method =
  "backtracking" | "forward-checking" | "fewest-squares" | "min-conflicts" | "hill-climbing";

/** How a lesson searches. */
export interface Settings {
  method: Method;
  by: "columns" | "rows";
  seed: number;
  sideways: number;
}

/** As in `ferz trace --json`. */
export type Event =
  | { event: "place" | "remove" | "blocked"; row: number; column: number }
  | ({ event: "move"; row: number; column: number; from: Square } & LocalMove)
  | { event: "attacked"; row: number; column: number; by: Square }
  | ({ event: "dead_end" } & Line)
  | { event: "cross_out"; by: Square; squares: Square[] }
  | ({ event: "choose"; safe: number } & Line)
  | { event: "start"; queens: Square[]; pairs: number }
  | { event: "stuck"; pairs: number }
  | { event: "solution"; solution: number[] };

/** Min-conflicts tells `attackers`, hill climbing tells `gain`, and both tell `pairs`. */
export interface LocalMove {
  attackers?: [before: number, after: number];
  gain?: number;
  pairs?: number;
}

/** What a method goes by, as marks on the board. */
export interface Marks {
  crosses: readonly Square[];
  numbers: readonly (readonly [Square, number])[];
  rings: readonly Square[];
  highlights: readonly Square[];
  lines: readonly (readonly [square: Square, by: Square])[];
  totals: readonly (readonly [line: Line, safe: number])[];
}

export interface Effort extends Tally {
  method: Method;
  ending: "solved" | "impossible" | "stuck" | "unfinished";
}

export interface Statistics {
  runs: number;
  solved: number;
}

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
  /** The step that this moment is when `squares` is set the other way. */
  twin: number;
  event: Event | null;
  sentence: string | null;
  /** The queens that the search has placed, in order. */
  placed: Square[];
  /** The squares that this step passed over, each with its attacker. */
  rejected: [square: Square, by: Square][];
  marks: Marks;
  effort: Effort;
  tree: Branch[];
  /** For a local search, the attacking pairs after each step so far. */
  course: number[];
}
