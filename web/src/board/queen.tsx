import type { VNode } from "preact";

import type { Square } from "../engine/ferz";

const CROWN = "M31 67 18 33l16 17-1-26 11 23 6-28 6 28 11-23-1 26 16-17-13 34q-19-5-38 0z";
const BASE = "M31 71q19-5 38 0l1 4q-20-4.5-40 0zM29 79q21-4.5 42 0 4 1 4 5v2H25v-2q0-4 4-5z";
const PEARLS = [
  [17, 31],
  [32.5, 21.5],
  [50, 17],
  [67.5, 21.5],
  [83, 31],
] as const;

/** The one drawing of a queen, on a square of side 1. Every other refers to it. */
export function QueenShape(): VNode {
  return (
    <svg class="shapes" aria-hidden="true">
      <g id="queen" transform="translate(.06 .06) scale(.0088)">
        <path d={CROWN + BASE} />
        {PEARLS.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r={4.6} />
        ))}
      </g>
    </svg>
  );
}

/** A queen that glides when its square changes. */
export function Queen({
  square: [row, column],
  kind = "",
}: {
  square: Square;
  kind?: string;
}): VNode {
  return (
    <use
      href="#queen"
      class={`queen ${kind}`}
      style={{ transform: `translate(${column}px, ${row}px)` }}
    />
  );
}
