// What a local search has in place of a tree: a chart of the attacking pairs, step by step,
// or the genetic algorithm's population.

import type { VNode } from "preact";

import type { Address } from "../../address";
import type { Frame, Puzzle, Settings, Statistics } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button } from "../../ui/controls";
import { Family } from "./family";
import { useSettings } from "./settings";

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
  const { puzzle, method, seed } = address;
  const settings = useSettings({ ...address, seed: 0, start: "" });
  const { runs, solved = 0 } = useJob(tryOut, puzzle, settings);
  const isGenetic = method === "genetic";
  return (
    <div class={`drawing course ${method}`}>
      <div class="row wide">
        <h2>{isGenetic ? methods.population : methods.pairs}</h2>
        <Button
          kind="quiet"
          icon="again"
          onClick={() => go({ seed: seed + 1, start: "", step: 1 })}
        >
          {methods.newStart}
        </Button>
      </div>
      {isGenetic ? (
        <Family address={address} frame={frame} />
      ) : (
        <Chart address={address} frame={frame} />
      )}
      <p class="aside">
        {methods.keys[method]} {!!runs && methods.fares(solved, runs)}
      </p>
    </div>
  );
}

function Chart({ address, frame }: { address: Address; frame?: Frame }): VNode {
  const { methods } = useText();
  const { course = [], furthest: length = 0 } = frame ?? {};
  const most = Math.max(1, ...course.map(([, pairs]) => pairs));
  const points = course.map(([step, pairs]) => ({
    step,
    pairs,
    x: (100 * (step - 1)) / Math.max(1, length - 1),
    y: 100 - (100 * pairs) / most,
  }));
  const marked = points.filter((_, at) => length <= MOST_DOTS || !at || at === course.length - 1);
  const latest = points.slice(-MOST_DOTS).map(({ pairs }) => pairs);
  const heat = ({ step, x }: (typeof points)[0]): string =>
    `${x},${100 - 100 * address.cooling ** Math.max(0, step - 2)}`;
  const rises = points.filter(({ pairs }, at) => pairs > (points[at - 1]?.pairs ?? Infinity));
  return (
    <div class="chart" role="img" aria-label={`${methods.pairs}: ${latest.join(", ")}`}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {address.method === "annealing" && (
          <>
            <polyline class="temperature" points={points.map(heat).join(" ")} />
            <path class="rises" d={rises.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
          </>
        )}
      </svg>
      {marked.map(({ pairs, x, y }) => (
        <span key={x} class={pairs ? undefined : "none"} style={{ left: `${x}%`, top: `${y}%` }}>
          {pairs}
        </span>
      ))}
    </div>
  );
}
