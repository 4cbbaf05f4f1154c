import type { VNode } from "preact";

import { type Address, sizeOf } from "../address";
import { MAX_GRID_SIZE, MAX_SIZE, emptyPuzzle, isBare } from "../board/model";
import { type Board, NO_MOVES } from "../board/moves";
import { PAINTED_SIZES, UNPAINTED, blankPaint } from "../board/regions";
import { REGION_SIZES } from "../maker";
import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button, IconButton } from "./controls";
import { NumberField } from "./number-field";
import { Open } from "./open";
import { Save } from "./save";

/** `draw` gives the board as it is on show, as SVG. */
export function Toolbar({ draw, ...navigation }: Navigation & { draw?: () => string }): VNode {
  const text = useText();
  const { address, go, tell } = navigation;
  const { size } = address.puzzle;
  const cleared = clearing(address);
  return (
    <div class="toolbar">
      <Size {...navigation} />
      <Button
        kind="quiet"
        icon="clear"
        label={text.clear}
        disabled={!cleared}
        onClick={() => cleared && go(cleared)}
      >
        <span>{text.clear}</span>
      </Button>
      <span class="spring" />
      <Open {...navigation} />
      <Save name={`queens-${size}`} label={text.saveAs} draw={draw} tell={tell} />
    </div>
  );
}

/** The player's marks go first, and the puzzle's own only when there is nothing else. */
function clearing({ puzzle, moves, paint }: Address): Partial<Board> | undefined {
  if (paint.some((it) => it !== UNPAINTED)) return { paint: blankPaint(puzzle.size) };
  if (moves.placed[0] ?? moves.crosses[0]) return { moves: NO_MOVES };
  const bare = { ...emptyPuzzle(puzzle.size, puzzle.rules), regions: puzzle.regions };
  return isBare(puzzle) ? undefined : { puzzle: bare };
}

function sizesFor({ puzzle: { rules }, paint }: Address): { least: number; most: number } {
  if (paint.length > 0) return PAINTED_SIZES;
  if (rules === "regions") return REGION_SIZES;
  return { least: 1, most: rules === "classic" ? MAX_SIZE : MAX_GRID_SIZE };
}

function Size({ address, go, tell, ordered, order }: Navigation): VNode {
  const text = useText();
  const { puzzle, paint, level } = address;
  const [{ rules }, { size }] = [puzzle, ordered ?? puzzle];
  const { least, most } = sizesFor(address);
  const resize = (size: number): void => {
    if (rules === "regions") order({ size, rules, level });
    else go({ puzzle: emptyPuzzle(size, rules), paint: paint.length > 0 ? blankPaint(size) : [] });
  };
  const enter = (typed: string): void => {
    try {
      const wanted = sizeOf(typed);
      if (wanted < least || wanted > most) throw new RangeError(typed);
      if (wanted !== size) resize(wanted);
    } catch {
      const isUsual = most === MAX_SIZE;
      tell(isUsual ? { title: "badSize" } : { title: "badSizeHere", reason: `${least}–${most}` });
    }
  };
  const [smaller, larger] = [() => resize(size - 1), () => resize(size + 1)];
  return (
    <div class="size">
      <IconButton icon="minus" label={text.smaller} disabled={size <= least} onClick={smaller} />
      <label>
        <span aria-hidden="true">n&nbsp;=</span>
        <NumberField label={text.size} value={String(size)} widest={6} onEnter={enter} />
      </label>
      <IconButton icon="plus" label={text.larger} disabled={size >= most} onClick={larger} />
    </div>
  );
}
