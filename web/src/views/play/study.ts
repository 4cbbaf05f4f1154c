// What there is to know of a board that is being played, cheapest first.

import { MAX_GRID_SIZE } from "../../board/model";
import { standing } from "../../board/moves";
import type { Advice, Decision, Level, Puzzle, Square } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import { PATIENCE } from "../../engine/questions";

/** In seconds. The squares take many counts, and the reader has the total meanwhile. */
const PATIENCE_FOR_SHARES = 15;

export interface Findings extends Decision {
  /** `null`, here and below, is too many to find out in seconds. */
  total: bigint | null;
  shares: number[] | null;
  /** Only for a board that cannot be finished. */
  retreat: Advice | null;
  /** Only for a region puzzle with one solution. */
  level: Level | null;
}

/** A timed game has its figures hidden, and is studied without the player's queens. */
export async function study(
  job: Job<Findings>,
  given: Puzzle,
  placed: readonly Square[],
  isTimed: boolean,
): Promise<void> {
  const [engine, puzzle] = [await job.engine(), standing(given, placed)];
  const { solution, shortage } = await engine.solve(puzzle);
  if (solution.length === 0) {
    job.report({ solution, shortage, total: 0n });
    job.report({ retreat: await engine.advise(given, placed, []).catch(nullPastLimit) });
    return job.stop();
  }
  job.report({ solution });
  const total = await job.within(PATIENCE, engine.count(puzzle, false));
  const hasLevel = total === 1n && puzzle.rules === "regions";
  job.report({ total, level: hasLevel ? await engine.level(puzzle) : null });
  const few = !isTimed && total !== null && puzzle.size <= MAX_GRID_SIZE;
  job.report({ shares: few ? await job.within(PATIENCE_FOR_SHARES, engine.shares(puzzle)) : null });
  job.stop();
}
