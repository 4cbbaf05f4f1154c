// The solutions of a board, a page at a time, and their number.

import { isEmpty, range } from "../../board/model";
import type { Puzzle, Square } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import { PATIENCE } from "../../engine/questions";

const BOARDS_A_PAGE = 60;
const CLASSES_A_PAGE = 16;

export type Solution = Square[];

export interface Listing {
  /** Each is one solution, or one class. */
  groups: Solution[][];
  state: "searching" | "paused" | "complete" | "too open";
  /** While paused, this loads the next page. */
  more: () => void;
}

export async function list(job: Job<Listing>, puzzle: Puzzle, unique: boolean): Promise<void> {
  const engine = await job.engine();
  const gallery = await new engine.Gallery(puzzle, unique).catch(nullPastLimit);
  if (!gallery) return job.report({ state: "too open" });
  let groups: Solution[][] = [];
  for (;;) {
    // A whole page is asked for at once, and each answer is shown as it comes.
    const page = range(unique ? CLASSES_A_PAGE : BOARDS_A_PAGE).map(() => gallery.nextGroup());
    for (const answer of page) {
      const group = await job.within(PATIENCE, answer);
      if (!group?.length) return job.report({ state: group ? "complete" : "too open" });
      groups = [...groups, group];
      job.report({ groups });
    }
    await new Promise<void>((more) => job.report({ state: "paused", more }));
    job.report({ state: "searching" });
  }
}

/** `null` is too many to count in seconds. */
export interface Totals {
  total: bigint | null;
  classes: bigint | null;
}

export async function count(job: Job<Totals>, puzzle: Puzzle): Promise<void> {
  const engine = await job.engine();
  const total = await job.within(PATIENCE, engine.count(puzzle, false));
  job.report({ total });
  if (total && isEmpty(puzzle)) {
    job.report({ classes: await job.within(PATIENCE, engine.count(puzzle, true)) });
  }
  job.stop();
}
