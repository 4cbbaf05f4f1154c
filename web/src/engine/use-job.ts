import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Job } from "./job";

export interface Outcome {
  cancelled?: boolean;
  failure?: unknown;
  cancel: () => void;
  fail: (error: unknown) => void;
  retry: () => void;
}

/** Does `work` and gives what it has reported. New inputs stop it and start it afresh. */
export function useJob<Findings, Inputs extends unknown[]>(
  work: (job: Job<Findings>, ...inputs: Inputs) => Promise<void>,
  ...inputs: Inputs
): Partial<Findings> & Outcome {
  const [attempt, setAttempt] = useState(0);
  const [, redraw] = useState({});
  const run = useMemo(() => {
    const report = (findings: Partial<Findings> | Partial<Outcome>): void => {
      Object.assign(found, findings);
      redraw({});
    };
    const job = new Job<Findings>(report);
    const end = (outcome: Partial<Outcome>): void => {
      job.stop();
      report(outcome);
    };
    const found = {
      cancel: () => end({ cancelled: true }),
      fail: (error: unknown) => end({ failure: error }),
      retry: () => setAttempt(attempt + 1),
    } as Partial<Findings> & Outcome;
    return { job, found, start: () => void work(job, ...inputs).catch(found.fail) };
    // eslint-disable-next-line hooks/exhaustive-deps -- each input counts, and not their list
  }, [work, attempt, ...inputs]);
  useLayoutEffect(() => {
    run.start();
    return () => run.job.stop();
  }, [run]);
  return run.found;
}
