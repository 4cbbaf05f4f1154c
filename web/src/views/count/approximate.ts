// About how many solutions a board has, when they are too many to count.

import type { Approximation } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import type { Counting } from "./counting";

/** A rough figure comes first, and a finer one takes its place. */
const ERRORS = [0.1, 0.02];
const SECONDS_FOR_EACH = 30;

export interface Approximated {
  /** `null` is unknown. */
  approximation: Approximation | null;
  done: boolean;
}

export async function approximate(job: Job<Approximated>, counting?: Counting): Promise<void> {
  if (!counting) return;
  const { puzzle } = counting;
  const engine = await job.engine();
  let best: Approximation | null = null;
  for (const error of ERRORS) {
    const found = await engine.approximate(puzzle, error, SECONDS_FOR_EACH).catch(nullPastLimit);
    if (found && (!best || found.error < best.error)) best = found;
    if (best) counting.learn(best);
    job.report({ approximation: best });
    // Starting again would get no further in the same time.
    if (!found || found.error > error) break;
  }
  job.report({ done: true });
  job.stop();
}
