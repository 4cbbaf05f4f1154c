// What the views that put a question to the library share.

import type { Puzzle, Square } from "./ferz";
import type { Job } from "./job";

/** The seconds that a question gets before the page calls the board too open for it. */
export const PATIENCE = 4;

/** Reports any one solution, or an empty one when there is none. */
export async function solve(job: Job<{ solution: Square[] }>, puzzle: Puzzle): Promise<void> {
  job.report({ solution: await (await job.engine()).solve(puzzle) });
  job.stop();
}
