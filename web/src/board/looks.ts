// How each square looks, and what a screen reader says of it.

import { type Shade, shades } from "../engine/ferz";
import type { Text } from "../text";
import { colourOf, indexOf, squareAt } from "./model";
import { type Staged, allQueens } from "./scene";

const MAX_SIZE_WITH_FIGURES = 16;
/** A local search's numbers are short, and fit smaller squares. */
const MAX_SIZE_WITH_WEIGHTS = 32;

export interface Look {
  classes: string;
  /** What follows the square's name. */
  description: string;
  figure?: string;
  /** From 0 to 1. */
  heat?: number;
}

/** Row by row. */
export function looksOf(staged: Staged, text: Text): Look[] {
  const { puzzle, scene } = staged;
  const { size } = puzzle;
  const queens = allQueens(staged);
  const shading = scene.solved ? [] : scene.sliding ? queens.slice(0, -1) : queens;
  const occupied = new Set(queens.map((queen) => indexOf(queen, size)));
  const most = Math.max(1, ...(scene.shares ?? []).filter((_, index) => !occupied.has(index)));
  const hinted = scene.hint && indexOf(scene.hint, size);
  const free = (shade: Shade, index: number): Look => {
    const share = shade === "safe" ? scene.shares?.[index] : undefined;
    const words = [
      text.square[scene.solved && shade === "safe" ? "empty" : shade],
      share !== undefined && text.solutionCount(share),
      index === hinted && text.square.hint,
    ];
    const description = words.filter(Boolean).join(", ");
    if (share === undefined) return { classes: shade, description };
    const figure = size <= MAX_SIZE_WITH_FIGURES && index !== hinted ? text.briefly(share) : "";
    return { classes: share > 0 ? "heated" : "barren", description, figure, heat: share / most };
  };
  const weighed = weighedSquares(staged);
  return shades({ ...puzzle, queens: shading }).map((shade, index) => {
    const weight = weighed.get(index);
    const look = occupied.has(index)
      ? { ...underQueen(shade, text), figure: weight?.figure }
      : (weight ?? free(shade, index));
    return { ...look, classes: `${colourOf(squareAt(index, size), size)} ${look.classes}` };
  });
}

/** The squares that a local search has put a number on. The lower it is, the warmer the square. */
function weighedSquares({ puzzle: { size }, scene: { numbers = [] } }: Staged): Map<number, Look> {
  const values = numbers.map(([, number]) => number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const look = (number: number): Look => ({
    classes: "heated weighed",
    description: String(number),
    figure: size <= MAX_SIZE_WITH_WEIGHTS ? String(number) : "",
    heat: ((most - number) / Math.max(1, most - least)) ** 2,
  });
  return new Map(numbers.map(([square, number]) => [indexOf(square, size), look(number)]));
}

function underQueen(shade: Shade, { square }: Text): Look {
  return shade === "safe"
    ? { classes: "taken", description: square.queen }
    : { classes: "taken clash", description: `${square.queen}, ${square[shade]}` };
}
