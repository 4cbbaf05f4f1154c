// The queens, lines and frames that are drawn over the squares. A square's side is 1.

import type { VNode } from "preact";

import { type Square, attacks } from "../engine/ferz";
import { crossesOn } from "./cross";
import { among, indexOf } from "./model";
import { Queen } from "./queen";
import { wallsOf } from "./regions";
import { type Reasoning, type Staged, allQueens, regionsOf } from "./scene";

/** A smaller queen needs weight more than it needs an outline. */
const MAX_SIZE_WITH_HALOS = 20;
/** How far from the middle of its square a line stops, to keep clear of what stands there. */
const CLEAR_OF = { queen: 0.42, cross: 0.24 };
/** The widths of a search's crosses, and of a player's. */
const CROSS = { small: 0.2, large: 0.28 };

function Ray({ from, to, end }: { from: Square; to: Square; end: keyof typeof CLEAR_OF }): VNode {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(down, across);
  const at = (part: number): string =>
    `${from[1] + 0.5 + across * part} ${from[0] + 0.5 + down * part}`;
  const path = `M${at(CLEAR_OF.queen / length)}L${at(1 - CLEAR_OF[end] / length)}`;
  return <path class={`ray to-${end}`} d={path} />;
}

/** Around a row, a column, or with both a square. */
function Frame(props: { size: number; row?: number; column?: number; kind: string }): VNode {
  const { size, row, column, kind } = props;
  return (
    <rect
      class={`frame ${kind}`}
      x={(column ?? 0) + 0.04}
      y={(row ?? 0) + 0.04}
      width={(column === undefined ? size : 1) - 0.08}
      height={(row === undefined ? size : 1) - 0.08}
      rx={0.1}
    />
  );
}

function Grounds({ size, about, within, toCross, supposed }: Reasoning & { size: number }): VNode {
  return (
    <>
      <path class="outline within" d={wallsOf(size, among(within))} />
      <path class="outline" d={wallsOf(size, among(about))} />
      {supposed.map((queen, order) => (
        <g key={order}>
          <Queen square={queen} kind="hint" />
          <text x={queen[1] + 0.83} y={queen[0] + 0.3}>
            {supposed.length > 1 && order + 1}
          </text>
        </g>
      ))}
      <path class="cross to-make" d={crossesOn(toCross, CROSS.large)} />
    </>
  );
}

/** What lies beneath the queens of a game. */
function Playing({ puzzle, scene }: Staged): VNode {
  const { played, marked = [], reasoning, wrong } = scene;
  const [{ size }, regions] = [puzzle, regionsOf({ puzzle, scene })];
  return (
    <>
      {regions.length > 0 && (
        <path class="walls" d={wallsOf(size, (square) => regions[indexOf(square, size)])} />
      )}
      {played &&
        puzzle.queens.map(([row, column]) => (
          <circle
            key={[row, column].join()}
            class="plinth"
            cx={column + 0.5}
            cy={row + 0.5}
            r={0.46}
          />
        ))}
      <path class="cross marked" d={crossesOn(marked, CROSS.large)} />
      {wrong && <Frame size={size} row={wrong[0]} column={wrong[1]} kind="wrong" />}
      {reasoning && <Grounds size={size} {...reasoning} />}
    </>
  );
}

export function Overlay({ puzzle, scene }: Staged): VNode {
  const { played, placed = [], rejected = [], crosses = [], rings = [] } = scene;
  const { deadEnd, chosen, current, vacated, leaving, hint, shortage } = scene;
  const { size } = puzzle;
  const clashes = attacks({ ...puzzle, queens: allQueens({ puzzle, scene }) });
  return (
    <svg
      class={`overlay${size > MAX_SIZE_WITH_HALOS ? " fine" : ""}${played && scene.solved ? " won" : ""}`}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      <Playing puzzle={puzzle} scene={scene} />
      {deadEnd && <Frame size={size} row={deadEnd.row} column={deadEnd.column} kind="dead" />}
      {shortage?.crossing.map((line) => (
        <Frame key={line.row ?? line.column} size={size} {...line} kind="vacated" />
      ))}
      {shortage?.lines.map((line) => (
        <Frame key={line.row ?? line.column} size={size} {...line} kind="dead" />
      ))}
      {chosen && <Frame size={size} row={chosen.row} column={chosen.column} kind="current" />}
      <path class="cross old" d={crossesOn(crosses, CROSS.small)} />
      {rings.map(([row, column]) => (
        <circle key={[row, column].join()} class="ring" cx={column + 0.5} cy={row + 0.5} r={0.34} />
      ))}
      {vacated && <Frame size={size} row={vacated[0]} column={vacated[1]} kind="vacated" />}
      {current && <Frame size={size} row={current[0]} column={current[1]} kind="current" />}
      {clashes.map(([a, b]) => (
        <Ray key={[a, b].join()} from={a} to={b} end="queen" />
      ))}
      {rejected.map(([square, by]) => (
        <g key={square.join()}>
          <Ray from={by} to={square} end="cross" />
          <path class="cross" d={crossesOn([square], CROSS.small)} />
        </g>
      ))}
      {puzzle.queens.map((queen) => (
        <Queen
          key={queen.join()}
          square={queen}
          kind={played ? "fixed" : placed.length > 0 ? "given" : ""}
        />
      ))}
      {placed.map((queen, depth) => (
        <Queen key={played ? `own ${queen.join()}` : depth} square={queen} />
      ))}
      {leaving && <Queen key={`leaving ${leaving.join()}`} square={leaving} kind="leaving" />}
      {hint && <Queen square={hint} kind="hint" />}
    </svg>
  );
}
