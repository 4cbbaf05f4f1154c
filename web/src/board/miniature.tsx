import type { ComponentChildren, VNode } from "preact";

import type { Square } from "../engine/ferz";
import { colourOf, range, squaresOf } from "./model";
import { Queen } from "./queen";
import { regionColour } from "./regions";

/** Past these sizes a queen is too small to draw, and then a square too. */
const MAX_CROWNED = 10;
const MAX_CHECKERED = 32;

interface Props {
  size: number;
  queens: readonly Square[];
  blocks?: readonly Square[];
  regions?: readonly number[];
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** A picture that will be too small for crowns, whatever its size. */
  tiny?: boolean;
  /** Drawn between the squares and the queens. */
  children?: ComponentChildren;
}

/** A dashed line along each row. */
function darkSquares(size: number): string {
  const start = (row: number): number => (colourOf([row, 0], size) === "dark" ? 0 : 1);
  return range(size)
    .map((row) => `M${start(row)} ${row + 0.5}H${size}`)
    .join("");
}

function dots(squares: readonly Square[]): string {
  return squares.map(([row, column]) => `M${column + 0.5} ${row + 0.5}h0`).join("");
}

/** A board as a plain picture: small, or of a very large size. */
export function Miniature(props: Props): VNode {
  const { size, queens, blocks = [], regions = [], label, tiny, children } = props;
  const dot = Math.max(0.76, size / 220);
  return (
    <svg
      class={regions.length > 0 ? "miniature coloured" : "miniature"}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {size <= MAX_CHECKERED && <path class="checks" d={darkSquares(size)} />}
      {[...new Set(regions)].map((region) => (
        <path
          key={region}
          class="region"
          stroke={regionColour(region)}
          d={dots(squaresOf(size).filter((_, index) => regions[index] === region))}
        />
      ))}
      {children}
      <path class="blocks" d={dots(blocks)} stroke-width={dot} />
      {size <= MAX_CROWNED && !tiny ? (
        queens.map((queen) => <Queen key={queen.join()} square={queen} />)
      ) : (
        <path class="dots" d={dots(queens)} stroke-width={dot} />
      )}
    </svg>
  );
}
