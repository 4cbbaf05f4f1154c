// The choice of a method, which is also a bar chart of what each spends on this board.

import type { VNode } from "preact";

import type { Effort, Method, Puzzle } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { type Text, useText } from "../../text";
import { Fitted } from "../../ui/words";
import { METHODS } from "./fields";

/** Enough for backtracking to solve n = 20, and a few seconds of work at n = 64. */
const MOST_STEPS = 1_000_000;

export function isLocal(method: Method): boolean {
  return method === "min-conflicts" || method === "hill-climbing";
}

async function compare(
  job: Job<{ efforts: Effort[] }>,
  ...[puzzle, by, seed, sideways]: [Puzzle, "columns" | "rows", number, number]
): Promise<void> {
  const engine = await job.engine();
  const settings = { method: METHODS[0], by, seed, sideways };
  job.report({ efforts: await engine.compare(puzzle, settings, MOST_STEPS) });
  job.stop();
}

export function Methods({ address, go }: Navigation): VNode {
  const text = useText();
  const { puzzle, by, seed, sideways } = address;
  const { efforts = [] } = useJob(compare, puzzle, by, seed, sideways);
  const most = Math.max(1, ...efforts.map((effort) => effort.placements));
  return (
    <div class="methods" role="group" aria-labelledby="methods">
      <p id="methods">{text.methods.effort}</p>
      {METHODS.map((method) => {
        const effort = efforts.find((it) => it.method === method);
        const picked = method === address.method;
        return (
          <button
            key={method}
            aria-pressed={picked}
            data-ending={effort?.ending}
            title={
              effort && `${text.watch.tally.squares_tested}: ${text.number(effort.squares_tested)}`
            }
            style={{ "--part": (effort?.placements ?? 0) / most }}
            onClick={picked ? undefined : () => go({ method, step: 0 })}
          >
            <span>{text.methods.names[method]}</span> <Fitted>{spent(effort, text)}</Fitted>
          </button>
        );
      })}
    </div>
  );
}

function spent(effort: Effort | undefined, text: Text): string {
  return effort ? text.methods.endings[effort.ending](text.number(effort.placements)) : "…";
}
