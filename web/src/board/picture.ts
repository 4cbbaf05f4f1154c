// The board as it is on show, drawn by the library as an SVG file.

import { type Line, type Marks, type Square, shades, svg } from "../engine/ferz";
import { MAX_GRID_SIZE, indexOf, range, squareAt } from "./model";
import { type Staged, allQueens } from "./scene";

function marksOf(staged: Staged): Partial<Marks> {
  const { puzzle, scene } = staged;
  const { size } = puzzle;
  const { shares = [], current, deadEnd, chosen, shortage, rings = [], totals = [] } = scene;
  const queens = allQueens(staged);
  const occupied = new Set(queens.map((queen) => indexOf(queen, size)));
  const shading = shades({ ...puzzle, queens });
  const empty = (shade: string): number[] =>
    range(size * size).filter((index) => shading[index] === shade && !occupied.has(index));
  const shared = (index: number): [Square, number] => [squareAt(index, size), shares[index] ?? 0];
  const attacked = empty("attacked").map((index) => squareAt(index, size));
  const marked = current ?? scene.wrong ?? scene.hint;
  const line = deadEnd ?? chosen;
  const lines = line ? [line] : shortage?.lines;
  const along = ({ row, column }: Line): Square[] =>
    range(size).map((at) => [row ?? at, column ?? at]);
  return {
    crosses: [
      ...(scene.crosses ?? (puzzle.rules === "regions" ? [] : attacked)),
      ...(scene.reasoning?.toCross ?? []),
      ...(scene.marked ?? []),
    ],
    lines: scene.rejected ?? [],
    numbers: scene.numbers ?? (scene.shares ? empty("safe").map(shared) : []),
    highlights: lines?.flatMap(along) ?? scene.reasoning?.about ?? (marked ? [marked] : []),
    rings,
    totals,
  };
}

export function pictureOf(staged: Staged): string {
  const { puzzle, scene } = staged;
  const given = (scene.played ?? scene.placed?.length) ? puzzle : { ...puzzle, queens: [] };
  const plain = scene.solved === true || puzzle.size > MAX_GRID_SIZE;
  return svg({ ...puzzle, queens: allQueens(staged) }, given, plain ? {} : marksOf(staged));
}
