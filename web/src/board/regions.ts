// Regions: their names, their colours and their walls.

import { type Puzzle, type Sets, type Square, validate } from "../engine/ferz";
import { emptyPuzzle, indexOf, range, squaresOf } from "./model";

export const UNPAINTED = -1;

/** One for each region of the largest board, on the page and in a link. */
const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789ДЖ";
/** A link that ends in punctuation loses it, so this is a letter too. */
const NO_NAME = "ø";

/** Those of the library's pictures. Each is pale enough for a dark queen. */
const COLOURS = [
  ...["#c3a8e6", "#ffc78f", "#9cc2ff", "#b2e0a0", "#e2e2e2", "#ff927c", "#eaf286", "#bdb49c"],
  ...["#f3a9cb", "#8fd8d4", "#72c58f", "#e0b84f", "#cdeaff", "#c98fae", "#fff1d0", "#97a3bd"],
];

/** Up to a letter of the alphabet for each region. */
export const PAINTED_SIZES = { least: 4, most: 26 };

export function blankPaint(size: number): number[] {
  return range(size * size).map(() => UNPAINTED);
}

/** The puzzle, once every square is painted and there are as many regions as rows. */
export function paintedPuzzle(paint: readonly number[]): Puzzle | undefined {
  const size = Math.sqrt(paint.length);
  const isWhole = size > 0 && !paint.includes(UNPAINTED) && new Set(paint).size === size;
  return isWhole ? validate({ ...emptyPuzzle(size, "regions"), regions: paint }) : undefined;
}

export type Clash = "attack" | "row" | "column" | "region" | "touch";

/** How two queens that attack each other do so, in the words of the region puzzle. */
export function clashOf({ size, rules, regions }: Puzzle, first: Square, second: Square): Clash {
  if (rules !== "regions") return "attack";
  if (first[0] === second[0]) return "row";
  if (first[1] === second[1]) return "column";
  return regions[indexOf(first, size)] === regions[indexOf(second, size)] ? "region" : "touch";
}

/** The squares of some rows, columns or regions. */
export function squaresIn(puzzle: Puzzle, [kind, numbers]: Sets): Square[] {
  return squaresOf(puzzle.size).filter((it) => numbers.includes(numberOf(it, kind, puzzle)));
}

/** The squares of every row, column or region that holds two of the board's queens. */
export function overfullSquares(board: Puzzle): Square[] {
  return (["row", "column", "region"] as const).flatMap((kind) => {
    const numbers = board.queens.map((queen) => numberOf(queen, kind, board));
    return squaresIn(board, [kind, numbers.filter((it, at) => numbers.indexOf(it) < at)]);
  });
}

function numberOf(square: Square, kind: Sets[0], { size, regions }: Puzzle): number {
  return { row: square[0], column: square[1], region: regions[indexOf(square, size)] ?? UNPAINTED }[
    kind
  ];
}

export function regionName(region: number): string {
  return NAMES[region] ?? NO_NAME;
}

export function regionColour(region = UNPAINTED): string | undefined {
  return COLOURS[region % COLOURS.length];
}

/** As the command takes them: `AAB/ACB/CCB`. */
export function spellRegions(regions: readonly number[]): string {
  const size = Math.sqrt(regions.length);
  const row = (at: number): string =>
    regions
      .slice(at * size, (at + 1) * size)
      .map(regionName)
      .join("");
  return range(size).map(row).join("/");
}

/** The way back, which throws unless the rows make a square. */
export function readRegions(text: string): number[] {
  const rows = text.split("/");
  if (rows.length > NAMES.length || rows.some((row) => row.length !== rows.length)) {
    throw new RangeError(text);
  }
  return Array.from(rows.join(""), (name) => NAMES.indexOf(name));
}

/** An SVG path along every edge that has squares of different groups on its two sides. */
export function wallsOf(size: number, groupOf: (square: Square) => unknown): string {
  const group = (row: number, column: number): unknown =>
    Math.min(row, column) >= 0 && Math.max(row, column) < size && groupOf([row, column]);
  const walls = squaresOf(size + 1).flatMap(([row, column]) => [
    group(row, column) !== group(row - 1, column) ? `M${column} ${row}h1` : "",
    group(row, column) !== group(row, column - 1) ? `M${column} ${row}v1` : "",
  ]);
  return walls.join("");
}

/** The first square of each piece of each region. Its letter tells pieces apart without colour. */
export function letteredSquares(regions: readonly number[], size: number): Set<number> {
  const [firsts, reached] = [new Set<number>(), new Set<number>()];
  for (const first of squaresOf(size)) {
    const region = regions[indexOf(first, size)];
    if (region === UNPAINTED || reached.has(indexOf(first, size))) continue;
    firsts.add(indexOf(first, size));
    for (let ahead = [first], next; (next = ahead.pop());) {
      const [[row, column], index] = [next, indexOf(next, size)];
      if (column < 0 || column >= size || regions[index] !== region || reached.has(index)) continue;
      reached.add(index);
      ahead.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
    }
  }
  return firsts;
}
