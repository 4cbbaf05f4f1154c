// The large board: a grid of squares, with the queens and lines drawn over it.

import type { VNode } from "preact";

import { fileName } from "../engine/ferz";
import { useText } from "../text";
import { Grid } from "./grid";
import { looksOf } from "./looks";
import { Miniature } from "./miniature";
import { MAX_GRID_SIZE, range } from "./model";
import { Overlay } from "./overlay";
import { type Staged, allQueens, regionsOf } from "./scene";
import { Totals } from "./totals";

const MOST_LABELS = 16;

export function BoardView(staged: Staged): VNode {
  const text = useText();
  const { size, blocks } = staged.puzzle;
  const { totals } = staged.scene;
  if (size > MAX_GRID_SIZE) {
    const queens = allQueens(staged);
    return (
      <figure class="picture">
        <Miniature size={size} queens={queens} blocks={blocks} label={text.board(size)} />
        <figcaption>{text.onlyPicture(MAX_GRID_SIZE)}</figcaption>
      </figure>
    );
  }
  const labels = (name: (line: number) => string | number): VNode[] =>
    range(size).map((line) => (
      <span key={line}>{line % Math.ceil(size / MOST_LABELS) === 0 && name(line)}</span>
    ));
  return (
    <div class="board" style={{ "--size": size }}>
      <div class="ranks" aria-hidden="true">
        {labels((row) => size - row)}
      </div>
      <div class={regionsOf(staged).length > 0 ? "squares coloured" : "squares"}>
        <Grid key={size} size={size} looks={looksOf(staged, text)} scene={staged.scene} />
        <Overlay {...staged} />
        {!!totals?.length && <Totals totals={totals} size={size} />}
      </div>
      <div class="files" aria-hidden="true">
        {labels(fileName)}
      </div>
    </div>
  );
}
