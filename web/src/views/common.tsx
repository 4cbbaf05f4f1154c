// What several views say and do alike.

import type { VNode } from "preact";

import { type Tool, indexOf, nameOf, toggled } from "../board/model";
import type { Scene } from "../board/scene";
import { type Board, type Square, conflict } from "../engine/ferz";
import type { Job } from "../engine/job";
import type { Outcome } from "../engine/use-job";
import type { Navigation } from "../navigation";
import { type Text, useText } from "../text";
import { Button } from "../ui/controls";
import { Failure } from "../ui/notice";

/** The seconds that a question gets before the page calls the board too open for it. */
export const PATIENCE = 4;

/** Reports any one solution, or an empty one when there is none. */
export async function solve(job: Job<{ solution: Square[] }>, board: Board): Promise<void> {
  job.report({ solution: await (await job.engine()).solve(board) });
  job.stop();
}

/** Why the board's own queens rule out every solution, if they do. */
export function conflictOf(board: Board, text: Text): string | undefined {
  const [first, second] = conflict(board).map((square) => nameOf(square, board.size));
  return first && (second ? text.queensClash(first, second) : text.queenBlocked(first));
}

/** Those of these squares that have no queen on them yet. */
export function restOf(board: Board, squares: readonly Square[] = []): Square[] {
  const given = new Set(board.queens.map((queen) => indexOf(queen, board.size)));
  return squares.filter((square) => !given.has(indexOf(square, board.size)));
}

export function solvedBy(board: Board, solution: readonly Square[] = []): Scene {
  return solution.length > 0 ? { placed: restOf(board, solution), solved: true } : {};
}

export function editing({ address, go }: Navigation, inHand: Tool = "queen"): Scene {
  return { onUse: (square, tool = inHand) => go({ board: toggled(address.board, square, tool) }) };
}

export type Words = readonly [headline: string, remark: string];

/** What to say of a count: `undefined` is not known yet, and `null` is too many to count. */
export function wordsFor(
  board: Board,
  found: { total?: bigint | null; solution?: Square[]; stopped?: boolean },
  text: Text,
  caption: (total: bigint) => string,
): Words {
  const { total, solution, stopped } = found;
  if (total) return [text.number(total), caption(total)];
  if (total === 0n || solution?.length === 0) {
    return [text.number(0), conflictOf(board, text) ?? text.noSolution];
  }
  if (total === null && solution) return [text.possible, text.tooOpenToCount];
  if (stopped) return [solution ? text.possible : "?", text.cancelled];
  return ["…", total === null ? text.searching : text.counting];
}

export function Verdict({ words: [headline, remark] }: { words: Words }): VNode {
  return (
    <div class="verdict" role="status">
      <p class="headline">{headline}</p>
      <p class="sentence">{remark}</p>
    </div>
  );
}

export function isStopped(...jobs: Outcome[]): boolean {
  return jobs.some((job) => job.cancelled ?? job.failure !== undefined);
}

/** A way to cancel the jobs that are busy, and to start them again; or why one failed. */
export function JobControl({ jobs }: { jobs: [job: Outcome, busy: boolean][] }): VNode | null {
  const text = useText();
  const failure = jobs.find(([job]) => job.failure !== undefined)?.[0].failure;
  if (failure !== undefined) return <Failure reason={failure} />;
  const busy = jobs.filter(([, busy]) => busy).map(([job]) => job);
  if (busy.length === 0) return null;
  const stopped = isStopped(...busy);
  const act = (): void => busy.forEach((job) => (stopped ? job.retry() : job.cancel()));
  return (
    <Button kind="late" onClick={act}>
      {stopped ? text.startAgain : text.cancel}
    </Button>
  );
}
