import type { VNode } from "preact";

import { type Square, queenOutline } from "../engine/ferz";

/** The one drawing of a queen, on a square of side 1. Every other refers to it. */
export function QueenShape(): VNode {
  return (
    <svg class="shapes" aria-hidden="true">
      <path id="queen" transform="scale(.025)" d={queenOutline()} />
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
