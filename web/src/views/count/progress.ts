// A count shared among workers, and how far it has come.

import type { Remote } from "comlink";

import type { Counter } from "../../../generated/ferz";
import { range } from "../../board/model";
import type { Puzzle } from "../../engine/ferz";
import { type Job, nullPastLimit } from "../../engine/job";
import { PATIENCE } from "../../engine/questions";

/** A count that has more seconds than this to go is stopped, unless the reader insists. */
const LONGEST_UNASKED = 30;
const SECONDS_BETWEEN_REPORTS = 0.1;

export interface Progress {
  /** From 0 to 1. */
  part: number;
  seconds: number;
  /** `null` is too many to count in seconds. */
  total: bigint | null;
  /** The count was given up, though the library would have gone on. */
  slow: boolean;
}

export function secondsLeft({ part = 0, seconds = 0 }: Partial<Progress>): number {
  return part > 0 ? (seconds * (1 - part)) / part : Infinity;
}

/** Each worker takes the next unit that nobody has taken. */
async function share(
  job: Job<Progress>,
  puzzle: Puzzle,
  workers: number,
  onProgress: (part: number) => void,
): Promise<bigint> {
  const hire = async (): Promise<Remote<Counter>> =>
    new (await job.engine()).Counter(puzzle, false);
  const first = await hire();
  const units = await first.units();
  let [taken, done, sum] = [0n, 0, 0n];
  const work = async (counter: Remote<Counter>): Promise<void> => {
    while (taken < units) {
      const value = await counter.unit(taken++);
      sum += value;
      onProgress(++done / Number(units));
    }
  };
  const others = range(Math.min(workers, Number(units)) - 1).map(() => hire().then(work));
  await Promise.all([work(first), ...others]);
  return first.total(sum);
}

export async function count(
  job: Job<Progress>,
  puzzle: Puzzle,
  workers: number,
  insist: boolean,
): Promise<void> {
  const started = performance.now();
  let part = 0;
  const counting = share(job, puzzle, workers, (done) => (part = done)).catch(nullPastLimit);
  for (;;) {
    const total = await Promise.race([counting, job.sleep(SECONDS_BETWEEN_REPORTS)]);
    const now = { part, seconds: (performance.now() - started) / 1000 };
    const slow = !insist && now.seconds > PATIENCE && secondsLeft(now) > LONGEST_UNASKED;
    job.report(now);
    if (total !== undefined) job.report({ total });
    else if (slow) job.report({ total: null, slow });
    else continue;
    return job.stop();
  }
}
