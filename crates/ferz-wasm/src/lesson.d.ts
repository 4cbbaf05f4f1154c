export type Method =
  | "backtracking"
  | "forward-checking"
  | "fewest-squares"
  | "min-conflicts"
  | "hill-climbing"
  | "annealing"
  | "genetic";

/** How a lesson searches. */
export interface Settings {
  method: Method;
  by: "columns" | "rows";
  seed: number;
  sideways: number;
  start?: readonly Square[];
  temperature: number;
  cooling: number;
  population: number;
  mutation: number;
}

/** As in `ferz trace --json`. */
export type Event =
  | { event: "place" | "remove" | "blocked"; row: number; column: number }
  | ({ event: "move"; row: number; column: number; from: Square } & LocalMove)
  | { event: "attacked"; row: number; column: number; by: Square }
  | ({ event: "dead_end" } & Line)
  | { event: "cross_out"; by: Square; squares: Square[] }
  | ({ event: "choose"; safe: number } & Line)
  | { event: "start"; queens: Square[]; chosen?: true; pairs: number }
  | ({ event: "refuse"; row: number; column: number; from: Square } & LocalMove)
  | { event: "population"; fitnesses: number[]; pairs: number }
  | Child
  | { event: "stuck"; frozen?: true; pairs: number }
  | { event: "solution"; solution: number[] };

/** Min-conflicts tells `attackers`, hill climbing `gain`, annealing all but the first, and all `pairs`. */
export interface LocalMove {
  attackers?: [before: number, after: number];
  gain?: number;
  temperature?: number;
  chance?: number;
  pairs?: number;
}

/** With a mutation, it also has the fields of a move. */
export interface Child extends Line {
  event: "child";
  parents: [number, number];
  cut: number;
  from?: Square;
  queens: Square[];
  fitness: number;
  replaces?: number;
  pairs: number;
}

export type Individual = [queens: Square[], fitness: number];

export interface Population {
  boards: Individual[];
  /** Those of the latest child. */
  parents: Individual[];
  /** The fitness of a solution. */
  perfect: number;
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
  moves: number;
  worse_moves?: number;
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
  /** For a local search, the attacking pairs after this step and after some or all before it. */
  course: [step: number, pairs: number][];
  population: Population | null;
  /** Once a local search has given up, whether the board has a solution, if the solver can tell. */
  solvable: boolean | null;
}
