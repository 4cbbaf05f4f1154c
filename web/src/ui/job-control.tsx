import type { VNode } from "preact";

import type { Outcome } from "../engine/use-job";
import { useText } from "../text";
import { Button } from "./controls";
import { Failure } from "./notice";

export function isStopped(...jobs: Outcome[]): boolean {
  return jobs.some((job) => job.cancelled ?? job.failure !== undefined);
}

/** A way to cancel the jobs that are busy, and to start them again; or why one failed. */
export function JobControl({ jobs }: { jobs: [job: Outcome, busy: boolean][] }): VNode | null {
  const text = useText();
  const failure = jobs.find(([job]) => job.failure !== undefined)?.[0].failure;
  if (failure !== undefined) return <Failure error={failure} />;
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
