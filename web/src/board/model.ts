import { type Puzzle, type Square, chessName, validate } from "../engine/ferz";

export const MAX_SIZE = 10_000;
/** Every queen and block goes into the address, which browsers keep to about a megabyte. */
export const MAX_FILLED = 50_000;
/** The most text that is pasted or dropped. */
export const MAX_MEBIBYTES = 16;
/** Larger boards are shown as a picture, since their squares are too small to touch or to read. */
export const MAX_GRID_SIZE = 64;

export type Tool = "queen" | "block";

/** The limit of the page that a board is past, if any. */
export function excessOf({ size, queens, blocks }: Puzzle): "badSize" | "tooFull" | undefined {
  if (size < 1 || size > MAX_SIZE) return "badSize";
  return queens.length + blocks.length > MAX_FILLED ? "tooFull" : undefined;
}

export function emptyPuzzle(size: number): Puzzle {
  return { size, queens: [], blocks: [], rising: [], falling: [] };
}

export function isEmpty({ queens, blocks, rising, falling }: Puzzle): boolean {
  return [queens, blocks, rising, falling].every((list) => list.length === 0);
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

/** Empties a square that holds something; otherwise puts a queen or a block there. */
export function toggled(puzzle: Puzzle, square: Square, tool: Tool): Puzzle {
  const others = (squares: readonly Square[]): Square[] =>
    squares.filter((it) => !same(it, square));
  const [queens, blocks] = [others(puzzle.queens), others(puzzle.blocks)];
  if (queens.length + blocks.length === puzzle.queens.length + puzzle.blocks.length) {
    (tool === "queen" ? queens : blocks).push(square);
  }
  return validate({ ...puzzle, queens, blocks });
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
