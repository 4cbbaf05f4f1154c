import type { VNode } from "preact";

import { type Marks, fileName } from "../engine/ferz";
import { useText } from "../text";

/** Each empty line's number of safe squares, on a badge at the edge of the board. */
export function Totals({ totals, size }: { totals: Marks["totals"]; size: number }): VNode {
  const text = useText();
  const spoken = totals.map(
    ([{ row, column = 0 }, safe]) =>
      `${row === undefined ? fileName(column) : size - row}: ${safe}`,
  );
  return (
    <div class="totals" role="img" aria-label={`${text.watch.safeSquares} ${spoken.join(", ")}`}>
      {totals.map(([{ row, column }, safe]) => (
        <span
          key={row ?? column}
          class={safe === 0 ? "none" : undefined}
          style={{
            top: row === undefined ? 0 : `${(100 * (row + 0.5)) / size}%`,
            left: column === undefined ? "100%" : `${(100 * (column + 0.5)) / size}%`,
          }}
        >
          {safe}
        </span>
      ))}
    </div>
  );
}
