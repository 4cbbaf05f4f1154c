// The choice of a method, which is also a bar chart of what each spends on this board.

import type { VNode } from "preact";

import type { Effort, Method, Puzzle, Settings } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { type Text, useText } from "../../text";
import { Fitted } from "../../ui/words";
import { useSettings } from "./settings";
import { METHODS } from "./fields";

/** Enough for backtracking to solve n = 20, and a few seconds of work at n = 64. */
const MOST_STEPS = 1_000_000;

async function compare(
  job: Job<{ efforts: Effort[] }>,
  puzzle: Puzzle,
  settings: Settings,
): Promise<void> {
  const engine = await job.engine();
  job.report({ efforts: await engine.compare(puzzle, settings, MOST_STEPS) });
  job.stop();
}

/** Every method's idea takes up room, so that nothing moves when another is chosen. */
export function Idea({ method }: { method: Method }): VNode {
  const { ideas } = useText().methods;
  return (
    <div class="idea">
      {METHODS.map((it) => (
        <p key={it} role={it === method ? "note" : undefined}>
          {ideas[it]}
        </p>
      ))}
    </div>
  );
}

export function Methods({ address, go }: Navigation): VNode {
  const text = useText();
  const settings = useSettings({ ...address, method: METHODS[0] });
  const { efforts = [] } = useJob(compare, address.puzzle, settings);
  // The genetic algorithm places a whole board at each step, which would flatten every other bar.
  const most = Math.max(1, ...efforts.map((it) => (it.method === "genetic" ? 0 : it.placements)));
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
            style={{ "--part": Math.min(1, (effort?.placements ?? 0) / most) }}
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
