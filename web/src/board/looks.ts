// How each square looks, and what a screen reader says of it.

import { type Shade, type Square, shades } from "../engine/ferz";
import type { Text } from "../text";
import { among, colourOf, indexOf, same, squareAt } from "./model";
import { UNPAINTED, letteredSquares, overfullSquares, regionColour, regionName } from "./regions";
import { type Staged, allQueens, regionsOf } from "./scene";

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
  /** Its region's. */
  colour?: string;
  letter?: string;
}

/** Row by row. */
export function looksOf(staged: Staged, text: Text): Look[] {
  const { size } = staged.puzzle;
  const regions = regionsOf(staged);
  const lettered = regions.length > 0 ? letteredSquares(regions, size) : undefined;
  const isOverfull = among(
    staged.puzzle.rules === "regions"
      ? overfullSquares({ ...staged.puzzle, queens: allQueens(staged) })
      : [],
  );
  const partOf = partsInHint(staged);
  return contentsOf(staged, text).map((look, index) => {
    const [square, region = UNPAINTED] = [squareAt(index, size), regions[index]];
    const [part, name] = [partOf(square), region !== UNPAINTED && regionName(region)];
    const words = [
      look.description,
      name && text.square.region(name),
      part && part !== "faded" && text.square[part],
    ];
    return {
      ...look,
      classes: [
        colourOf(square, size),
        look.classes,
        part === "faded" && part,
        isOverfull(square) && "overfull",
      ]
        .filter(Boolean)
        .join(" "),
      description: words.filter(Boolean).join(", "),
      colour: regionColour(region),
      letter: lettered?.has(index) ? regionName(region) : undefined,
    };
  });
}

/** What a hint makes of each square. */
function partsInHint({
  scene: { hint, wrong, reasoning },
}: Staged): (square: Square) => "hint" | "wrong" | "toCross" | "matters" | "faded" | undefined {
  const { about = [], within = [], supposed = [], toCross } = reasoning ?? {};
  const [isHinted, isToCross] = [among(hint && [hint]), among(toCross)];
  const matters = among([...about, ...within, ...supposed]);
  return (square) => {
    if (isHinted(square)) return "hint";
    if (wrong && same(wrong, square)) return "wrong";
    if (isToCross(square)) return "toCross";
    return reasoning && (matters(square) ? "matters" : "faded");
  };
}

function contentsOf(staged: Staged, text: Text): Look[] {
  const { puzzle, scene } = staged;
  const { size } = puzzle;
  const queens = allQueens(staged);
  const shading = scene.solved ? [] : scene.sliding ? queens.slice(0, -1) : queens;
  const occupied = new Set(queens.map((queen) => indexOf(queen, size)));
  const most = Math.max(1, ...(scene.shares ?? []).filter((_, index) => !occupied.has(index)));
  const { hint, marked = [], reasoning } = scene;
  const isCovered = among(
    [hint ? [hint] : [], marked, reasoning?.toCross ?? [], reasoning?.supposed ?? []].flat(),
  );
  const isCrossed = among(scene.played ? [...marked, ...(scene.crosses ?? [])] : []);
  const isGiven = among(scene.played ? puzzle.queens : []);
  // Among regions, finding the attacked squares is the player's part.
  const hidesAttacks = regionsOf(staged).length > 0;
  const free = (shade: Shade, index: number): Look => {
    const share = shade === "safe" ? scene.shares?.[index] : undefined;
    const isEmpty = shade !== "blocked" && (scene.solved === true || hidesAttacks);
    const words = [
      text.square[isCrossed(squareAt(index, size)) ? "crossed" : isEmpty ? "empty" : shade],
      share !== undefined && text.solutionCount(share),
    ];
    const description = words.filter(Boolean).join(", ");
    if (share === undefined) return { classes: shade, description };
    const figure =
      size <= MAX_SIZE_WITH_FIGURES && !isCovered(squareAt(index, size)) ? text.briefly(share) : "";
    return { classes: share > 0 ? "heated" : "barren", description, figure, heat: share / most };
  };
  const weighed = weighedSquares(staged);
  return shades({ ...puzzle, queens: shading }).map((shade, index) => {
    const weight = weighed.get(index);
    return occupied.has(index)
      ? { ...underQueen(shade, isGiven(squareAt(index, size)), text), figure: weight?.figure }
      : (weight ?? free(shade, index));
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

function underQueen(shade: Shade, isGiven: boolean, { square }: Text): Look {
  const words = [square.queen, isGiven && square.given, shade !== "safe" && square[shade]];
  return {
    classes: shade === "safe" ? "taken" : "taken clash",
    description: words.filter(Boolean).join(", "),
  };
}
