// What there is to know of a board that is being played, cheapest first.

import { MAX_GRID_SIZE, indexOf, squareAt } from "../../board/model";
import type { Puzzle, Retreat, Square } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import { PATIENCE } from "../../engine/questions";
import { restOf } from "../scenes";

/** Shading visits every solution, which takes about a second for this many. */
const MOST_WAYS_TO_SHADE = 500_000n;

export interface Findings {
  /** Empty when there is none. */
  solution: Square[];
  /** `null`, here and below, is too many to find out in seconds. */
  total: bigint | null;
  shares: number[] | null;
  /** Only for a board that cannot be finished. */
  retreat: Retreat | null;
}

export async function study(job: Job<Findings>, puzzle: Puzzle): Promise<void> {
  const engine = await job.engine();
  const solution = await engine.solve(puzzle);
  if (solution.length === 0) {
    job.report({ solution, total: 0n });
    job.report({ retreat: await engine.retreat(puzzle).catch(nullPastLimit) });
  } else {
    job.report({ solution });
    const total = await job.within(PATIENCE, engine.count(puzzle, false));
    job.report({ total });
    const few = total !== null && total <= MOST_WAYS_TO_SHADE && puzzle.size <= MAX_GRID_SIZE;
    job.report({ shares: few ? await job.within(PATIENCE, engine.shares(puzzle)) : null });
  }
  job.stop();
}

/** The free square that the most solutions pass through, or else one of any solution. */
export function bestSquare(puzzle: Puzzle, found: Partial<Findings>): Square | undefined {
  const { solution, shares } = found;
  const [any] = restOf(puzzle, solution);
  if (!any || !shares) return any;
  const share = (square: Square): number => shares[indexOf(square, puzzle.size)] ?? 0;
  const squares = shares.map((_, index) => squareAt(index, puzzle.size));
  return restOf(puzzle, squares).reduce((best, it) => (share(it) > share(best) ? it : best));
}
