import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Miniature } from "../../board/miniature";
import { colourOf, emptyPuzzle } from "../../board/model";
import type { Square } from "../../engine/ferz";
import { solve } from "../../engine/questions";
import { useJob } from "../../engine/use-job";
import { useText } from "../../text";

const SIZE = 8;

/** The squares and diagonals of some queens. */
function Reach({ queens, colour }: { queens: Square[]; colour: string }): VNode {
  return (
    <g class={colour}>
      {queens.map(([row, column]) => (
        <g key={row} transform={`translate(${column + 0.5} ${row + 0.5})`}>
          <path d={`M-${SIZE}-${SIZE}L${SIZE} ${SIZE}M-${SIZE} ${SIZE}L${SIZE}-${SIZE}`} />
          <rect x={-0.5} y={-0.5} width={1} height={1} rx={colour === "lights" ? 0.5 : 0.1} />
        </g>
      ))}
    </g>
  );
}

/** A solution, taken apart by the colour of its squares. */
export function ColourSplit(): VNode {
  const { count } = useText();
  const [puzzle] = useState(() => emptyPuzzle(SIZE));
  const { solution: queens = [] } = useJob(solve, puzzle);
  const lights = queens.filter((queen) => colourOf(queen, SIZE) === "light");
  const darks = queens.filter((queen) => colourOf(queen, SIZE) === "dark");
  return (
    <section>
      <h2>{count.why}</h2>
      <div class="split" role="img" aria-label={count.picture}>
        <Miniature size={SIZE} queens={lights}>
          <Reach queens={lights} colour="lights" />
        </Miniature>
        +
        <Miniature size={SIZE} queens={darks}>
          <Reach queens={darks} colour="darks" />
        </Miniature>
        =
        <Miniature size={SIZE} queens={queens}>
          <Reach queens={lights} colour="lights" />
          <Reach queens={darks} colour="darks" />
        </Miniature>
      </div>
      <p class="aside">{count.split}</p>
      <p class="aside">{count.credit}</p>
    </section>
  );
}
