// What there is to know of a board that is being played, cheapest first.

import { MAX_GRID_SIZE, indexOf, squareAt, toggled } from "../../board/model";
import type { Board, Square } from "../../engine/ferz";
import type { Engine, Job } from "../../engine/job";
import { PATIENCE, restOf } from "../common";

/** Shading visits every solution, which takes about a second for this many. */
const MOST_WAYS_TO_SHADE = 500_000n;

export interface Findings {
  /** Empty when there is none. */
  solution: Square[];
  /** `null`, here and below, is too many to find out in seconds. */
  total: bigint | null;
  shares: number[] | null;
  /** A queen without which the board could be finished. */
  culprit: Square | null;
}

export async function study(job: Job<Findings>, board: Board): Promise<void> {
  const engine = await job.engine();
  const solution = await engine.solve(board);
  if (solution.length === 0) {
    job.report({ solution, total: 0n });
    job.report({ culprit: await job.within(PATIENCE, blame(engine, board)) });
  } else {
    job.report({ solution });
    const total = await job.within(PATIENCE, engine.count(board, false));
    job.report({ total });
    const few = total !== null && total <= MOST_WAYS_TO_SHADE && board.size <= MAX_GRID_SIZE;
    job.report({ shares: few ? await job.within(PATIENCE, engine.shares(board)) : null });
  }
  job.stop();
}

async function blame(engine: Engine, board: Board): Promise<Square | null> {
  for (const queen of board.queens) {
    if ((await engine.solve(toggled(board, queen, "queen"))).length > 0) return queen;
  }
  return null;
}

/** The free square that the most solutions pass through, or else one of any solution. */
export function bestSquare(board: Board, found: Partial<Findings>): Square | undefined {
  const { solution, shares } = found;
  const [any] = restOf(board, solution);
  if (!any || !shares) return any;
  const share = (square: Square): number => shares[indexOf(square, board.size)] ?? 0;
  const squares = shares.map((_, index) => squareAt(index, board.size));
  return restOf(board, squares).reduce((best, it) => (share(it) > share(best) ? it : best));
}
