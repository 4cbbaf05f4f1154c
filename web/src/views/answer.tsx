// The answer at the head of a view's panel.

import type { VNode } from "preact";

import { nameOf } from "../board/model";
import { type Puzzle, type Square, conflict } from "../engine/ferz";
import type { Text } from "../text";
import { Fitted, Sentence } from "../ui/words";

/** Why the board's own queens rule out every solution, if they do. */
export function conflictOf(puzzle: Puzzle, text: Text): string | undefined {
  const [first, second] = conflict(puzzle).map((square) => nameOf(square, puzzle.size));
  return first && (second ? text.queensClash(first, second) : text.queenBlocked(first));
}

export type Words = readonly [headline: string, remark: string];

/** What to say of a count: `undefined` is not known yet, and `null` is too many to count. */
export function wordsFor(
  puzzle: Puzzle,
  found: { total?: bigint | null; solution?: Square[]; stopped?: boolean },
  text: Text,
  caption: (total: bigint) => string,
): Words {
  const { total, solution, stopped } = found;
  if (total) return [text.number(total), caption(total)];
  if (total === 0n || solution?.length === 0) {
    return [text.number(0), conflictOf(puzzle, text) ?? text.noSolution];
  }
  if (total === null && solution) return [text.possible, text.tooOpenToCount];
  if (stopped) return [solution ? text.possible : "?", text.cancelled];
  return ["…", total === null ? text.searching : text.counting];
}

export function Answer({ words: [headline, remark] }: { words: Words }): VNode {
  return (
    <div class="answer" role="status">
      <p class="headline">
        <Fitted>{headline}</Fitted>
      </p>
      <Sentence>{remark}</Sentence>
    </div>
  );
}
