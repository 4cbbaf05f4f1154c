// Why a board has no solution, in words.

import { nameOf } from "../board/model";
import { clashOf } from "../board/regions";
import {
  type Line,
  type Puzzle,
  type Shortage,
  type Square,
  conflict,
  fileName,
} from "../engine/ferz";
import type { Text } from "../text";
import type { Lines } from "../text/locale";

/** A sentence names this many runs of lines. The board marks them all. */
const MOST_RUNS = 3;

/** Why the board's own queens rule out every solution, if they do. */
export function conflictOf(puzzle: Puzzle, text: Text): string | undefined {
  const [first, second] = conflict(puzzle);
  const name = (square: Square): string => nameOf(square, puzzle.size);
  if (!first || !second) return first && text.queenBlocked(name(first));
  return text.queensClash(name(first), name(second), clashOf(puzzle, first, second));
}

/** The same, or else which lines lack room. Only a search shows why some boards have none. */
export function reasonOf(
  puzzle: Puzzle,
  shortage: Shortage | null | undefined,
  text: Text,
): string | undefined {
  if (!shortage) return conflictOf(puzzle, text);
  if (shortage.torus) return text.reasons.torus;
  const lines = named(shortage.lines, puzzle.size);
  if (lines.count === 1) return text.reasons.emptyLine(lines);
  return shortage.diagonals > 0
    ? text.reasons.fewDiagonals(lines, shortage.diagonals)
    : text.reasons.fewLines(lines, named(shortage.crossing, puzzle.size));
}

/** As on the board's edge: `a–c, f` or `1, 2, 5–8`. */
function named(lines: Line[], size: number): Lines {
  const areRows = lines[0]?.row !== undefined;
  const numbers = lines.map(({ row, column = 0 }) => (row === undefined ? column : size - row));
  const runs: number[][] = [];
  for (const number of numbers.sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  const nameOfRun = (run: number[]): string =>
    run
      .filter((_, at) => at === 0 || at === run.length - 1)
      .map((number) => (areRows ? String(number) : fileName(number)))
      .join(run.length > 2 ? "–" : ", ");
  const names = runs.slice(0, MOST_RUNS).map(nameOfRun).join(", ");
  return { areRows, count: lines.length, names: runs.length > MOST_RUNS ? `${names}, …` : names };
}
