import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { emptyPuzzle, range } from "../../board/model";
import type { Puzzle } from "../../engine/ferz";
import { solve } from "../../engine/questions";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { type Text, useText } from "../../text";
import { Button, Select } from "../../ui/controls";
import { JobControl, isStopped } from "../../ui/job-control";
import { Stage } from "../../ui/stage";
import { Answer, wordsFor } from "../answer";
import { solvedBy } from "../scenes";
import { ColourSplit } from "./colour-split";
import { type Progress, count, secondsLeft } from "./progress";

const MAX_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 16);
const SIZES_TO_TRY = [16, 18, 19];

export function Count(navigation: Navigation): VNode {
  const text = useText();
  const { puzzle } = navigation.address;
  const [workers, setWorkers] = useState(MAX_WORKERS);
  const [insistedOn, insistOn] = useState<Puzzle>();
  const counting = useJob(count, puzzle, workers, insistedOn === puzzle);
  const solving = useJob(solve, puzzle);
  const { solution } = solving;
  const total = solution?.length === 0 ? 0n : counting.total;
  const stopped = isStopped(counting, solving);
  return (
    <Stage navigation={navigation} scene={solvedBy(puzzle, solution)}>
      <Answer words={wordsFor(puzzle, { total, solution, stopped }, text, text.count.total)} />
      <progress
        hidden={total === null}
        aria-label={text.count.progress}
        value={total === 0n ? 1 : (counting.part ?? 0)}
      />
      <div class="row">
        <JobControl
          jobs={[
            [counting, total === undefined],
            [solving, !solution],
          ]}
        />
        {total === null && counting.slow && (
          <Button onClick={() => insistOn(puzzle)}>{text.count.anyway}</Button>
        )}
        <span class="aside timing spring">{timing(counting, text)}</span>
        <Select
          label={text.count.workersLabel}
          options={range(MAX_WORKERS).map((index) => index + 1)}
          nameOf={text.count.workers}
          value={workers}
          onChange={setWorkers}
        />
      </div>
      <Sizes {...navigation} />
      <ColourSplit />
    </Stage>
  );
}

function Sizes({ go }: Navigation): VNode {
  return (
    <div class="row sizes">
      <span class="aside">{useText().count.try}</span>
      {SIZES_TO_TRY.map((size) => (
        <Button key={size} kind="quiet" onClick={() => go({ puzzle: emptyPuzzle(size) })}>
          n = {size}
        </Button>
      ))}
    </div>
  );
}

function timing(progress: Partial<Progress>, text: Text): string {
  const { part = 0, seconds = 0, total } = progress;
  if (typeof total === "bigint") return text.count.took(text.duration(seconds));
  if (part === 0) return "";
  // The first moments are no guide to the rest.
  const left = seconds > 1 ? text.count.left(text.duration(secondsLeft(progress))) : "";
  return `${text.percent(part)} ${left}`;
}
