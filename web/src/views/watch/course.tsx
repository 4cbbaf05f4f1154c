// What a local search has in place of a tree: a chart of the attacking pairs, step by step.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Frame, Puzzle, Settings, Statistics } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button } from "../../ui/controls";

/** The runs that the rate of success comes from, unless they take longer than this. */
const TRIAL = { runs: 1000, seconds: 2 };
/** A longer course has no dot and figure at each step. */
const MOST_DOTS = 24;

async function tryOut(job: Job<Statistics>, puzzle: Puzzle, settings: Settings): Promise<void> {
  const engine = await job.engine();
  job.report(await engine.statistics(puzzle, settings, TRIAL.runs, TRIAL.seconds));
  job.stop();
}

export function Course({ address, go, frame }: Navigation & { frame?: Frame }): VNode {
  const { methods } = useText();
  const { puzzle, method, by, seed, sideways } = address;
  const settings = useMemo(() => ({ method, by, seed: 0, sideways }), [method, by, sideways]);
  const { runs, solved = 0 } = useJob(tryOut, puzzle, settings);
  return (
    <div class="drawing course">
      <div class="row wide">
        <h2>{methods.pairs}</h2>
        <Button kind="quiet" icon="again" onClick={() => go({ seed: seed + 1, step: 1 })}>
          {methods.newStart}
        </Button>
      </div>
      <Chart course={frame?.course ?? []} length={frame?.furthest ?? 0} />
      <p class="aside">
        {method === "min-conflicts" ? methods.attackersMean : methods.pairsMean}{" "}
        {!!runs && methods.fares(solved, runs)}
      </p>
    </div>
  );
}

function Chart({ course, length }: { course: number[]; length: number }): VNode {
  const { methods } = useText();
  const most = Math.max(1, ...course);
  const points = course.map((pairs, at) => ({
    pairs,
    x: (100 * at) / Math.max(1, length - 1),
    y: 100 - (100 * pairs) / most,
  }));
  const marked = points.filter((_, at) => length <= MOST_DOTS || !at || at === course.length - 1);
  const label = `${methods.pairs}: ${course.slice(-MOST_DOTS).join(", ")}`;
  return (
    <div class="chart" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      {marked.map(({ pairs, x, y }) => (
        <span key={x} class={pairs ? undefined : "none"} style={{ left: `${x}%`, top: `${y}%` }}>
          {pairs}
        </span>
      ))}
    </div>
  );
}
