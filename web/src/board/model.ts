import { type Puzzle, type Rules, type Square, chessName } from "../engine/ferz";

export const MAX_SIZE = 10_000;
/** Every queen and block goes into the address, which browsers keep to about a megabyte. */
export const MAX_FILLED = 50_000;
/** The most text that is pasted or dropped. */
export const MAX_MEBIBYTES = 16;
/** Larger boards are shown as a picture, since their squares are too small to touch or to read. */
export const MAX_GRID_SIZE = 64;

/** The limit of the page that a board is past, if any. */
export function excessOf({ size, queens, blocks }: Puzzle): "badSize" | "tooFull" | undefined {
  if (size < 1 || size > MAX_SIZE) return "badSize";
  return queens.length + blocks.length > MAX_FILLED ? "tooFull" : undefined;
}

export function emptyPuzzle(size: number, rules: Rules = "classic"): Puzzle {
  return { size, rules, regions: [], queens: [], blocks: [], rising: [], falling: [] };
}

/** Whether nothing is given, blocked or excluded. It may have regions. */
export function isBare({ queens, blocks, rising, falling }: Puzzle): boolean {
  return [queens, blocks, rising, falling].every((list) => list.length === 0);
}

/** Whether it is the plain problem, whose solutions fall into classes by symmetry. */
export function isEmpty(puzzle: Puzzle): boolean {
  return puzzle.rules === "classic" && isBare(puzzle);
}

export function same(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function nameOf([row, column]: Square, size: number): string {
  return chessName(row, column, size);
}

/** Where a square is in a list that runs row by row. */
export function indexOf([row, column]: Square, size: number): number {
  return row * size + column;
}

export function squareAt(index: number, size: number): Square {
  return [Math.floor(index / size), index % size];
}

/** As on a chessboard, a1 is dark. */
export function colourOf([row, column]: Square, size: number): "light" | "dark" {
  return (size - 1 - row + column) % 2 === 0 ? "dark" : "light";
}

/** Every square, row by row. */
export function squaresOf(size: number): Square[] {
  return range(size * size).map((index) => squareAt(index, size));
}

/** A quick test of whether a square is among these. */
export function among(squares: readonly Square[] = []): (square: Square) => boolean {
  const keys = new Set(squares.map((it) => it.join()));
  return (square) => keys.has(square.join());
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
