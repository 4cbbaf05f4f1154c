import type { Square } from "../engine/ferz";

/** An SVG path with a cross of this width in the middle of each square. A square's side is 1. */
export function crossesOn(squares: readonly Square[], width: number): string {
  const margin = (1 - width) / 2;
  const strokes = `l${width} ${width}m0 ${-width}l${-width} ${width}`;
  return squares.map(([row, column]) => `M${column + margin} ${row + margin}${strokes}`).join("");
}
