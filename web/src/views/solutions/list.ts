// The solutions of a board, a page at a time, and their number.

import { isEmpty, range } from "../../board/model";
import type { Puzzle, Square } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import { PATIENCE } from "../../engine/questions";

export type Solution = Square[];

/** A board's solutions, or with `unique` their classes. Either kind of item is a group. */
export class Catalogue {
  readonly groupsAPage: number;
  /** The last solution before each page that has been reached, from which the page is listed. */
  readonly bookmarks = new Map<number, Solution>();

  constructor(
    readonly puzzle: Puzzle,
    readonly unique: boolean,
  ) {
    this.groupsAPage = unique ? 16 : 100;
  }
}

export interface Listing {
  groups: Solution[][];
  state: "searching" | "page is full" | "no more" | "too open";
}

/** Lists the page that starts after this many groups. */
export async function list(job: Job<Listing>, catalogue: Catalogue, before: number): Promise<void> {
  const { puzzle, unique, groupsAPage, bookmarks } = catalogue;
  const engine = await job.engine();
  const bookmark = bookmarks.get(before);
  const after = bookmark && { ...puzzle, queens: bookmark };
  const opening = new engine.Gallery(puzzle, unique, after, after ? 0 : before);
  const gallery = await opening.catch(nullPastLimit);
  let groups: Solution[][] = [];
  let state: Listing["state"] = gallery ? "page is full" : "too open";
  // A whole page is asked for at once, and each answer is shown as it comes.
  for (const answer of gallery ? range(groupsAPage).map(() => gallery.nextGroup()) : []) {
    const group = await job.within(PATIENCE, answer);
    if (!group?.[0]) {
      state = group ? "no more" : "too open";
      break;
    }
    groups = [...groups, group];
    if (groups.length === groupsAPage) bookmarks.set(before + groupsAPage, group[0]);
    job.report({ groups });
  }
  job.report({ state });
  job.stop();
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
