import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { emptyPuzzle, range } from "../../board/model";
import type { Scene } from "../../board/scene";
import type { Approximation, Decision, Puzzle } from "../../engine/ferz";
import { solve } from "../../engine/questions";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { type Text, useText } from "../../text";
import { Button, Select } from "../../ui/controls";
import { isStopped } from "../../ui/job-control";
import { Failure } from "../../ui/notice";
import { Goal } from "../../ui/rules";
import { Stage } from "../../ui/stage";
import { Answer, type Words, wordsFor } from "../answer";
import { decided } from "../scenes";
import { type Approximated, approximate } from "./approximate";
import { ColourSplit } from "./colour-split";
import type { Counting } from "./counting";
import { MAX_WORKERS, useProgress } from "./use-counting";

const SIZES_TO_TRY = [16, 18, 19];

export function Count({ counting, ...navigation }: Navigation & { counting: Counting }): VNode {
  const text = useText();
  const { puzzle } = navigation.address;
  useProgress(counting);
  const solving = useJob(solve, puzzle);
  const { solution } = solving;
  const none = solution?.length === 0;
  const tooMany = (counting.phase === "asking" || counting.phase === "beyond") && !none;
  const isClassic = puzzle.rules === "classic";
  const guesses = tooMany && isClassic;
  const approximating = useJob(approximate, guesses ? counting : undefined);
  const unfinished = [!solution && solving, guesses && !approximating.done && approximating].filter(
    (job) => job !== false,
  );
  const stopped = isStopped(...unfinished);
  // A board with no solution needs no count.
  useLayoutEffect(() => {
    if (none) counting.stop("stopped");
  }, [none, counting]);
  const stop = (): void => {
    counting.stop("stopped");
    for (const job of unfinished) job.cancel();
  };
  const start = (): void => {
    if (counting.phase !== "beyond") counting.start();
    if (stopped) for (const job of unfinished) job.retry();
  };
  return (
    <Stage navigation={navigation} scene={sceneOf(puzzle, solving)}>
      <Failure error={counting.failure ?? solving.failure ?? approximating.failure} />
      <Answer words={answer(counting, { ...solving, ...approximating, stopped }, text)} />
      <progress aria-label={text.count.progress} value={none ? 1 : counting.part} />
      <Timing counting={counting} />
      <div class="row">
        <Button disabled={!counting.busy && (unfinished.length === 0 || stopped)} onClick={stop}>
          {text.count.stop}
        </Button>
        <Start
          counting={counting}
          needless={none || (counting.phase === "beyond" && !stopped)}
          onClick={start}
        />
      </div>
      {isClassic && <Sizes {...navigation} />}
      {isClassic ? <ColourSplit /> : <Goal puzzle={puzzle} />}
    </Stage>
  );
}

/** The one solution of a region puzzle is not given away here. */
function sceneOf(puzzle: Puzzle, found: Partial<Decision>): Scene {
  return decided(puzzle, puzzle.rules === "regions" ? { shortage: found.shortage } : found);
}

function answer(
  counting: Counting,
  found: Partial<Decision & Approximated> & { stopped: boolean },
  text: Text,
): Words {
  const { puzzle, phase, total, secondsLeft } = counting;
  const { count } = text;
  const { solution, approximation, stopped } = found;
  if (solution?.length === 0 || approximation?.log10 === -Infinity) {
    return wordsFor(puzzle, { ...found, total: 0n }, text, count.total);
  }
  if (counting.approximation && phase !== "done")
    return roughly(counting.approximation, counting, text);
  if (phase === "beyond" && approximation === undefined && !stopped) {
    return ["…", count.approximating];
  }
  if (phase === "done" || phase === "beyond") {
    return wordsFor(puzzle, { ...found, total: total ?? null }, text, count.total);
  }
  if (phase === "stopped") return [count.stopped, count.kept];
  if (phase !== "asking") return ["…", phase === "estimating" ? count.estimating : text.counting];
  return secondsLeft === undefined
    ? [count.veryLong, count.noEstimate]
    : [count.about(text.duration(secondsLeft)), count.wouldTake];
}

function roughly({ log10, error }: Approximation, counting: Counting, text: Text): Words {
  const { count } = text;
  const { phase, secondsLeft } = counting;
  const wait = secondsLeft ? count.exactWouldTake(text.duration(secondsLeft)) : count.exactTooLong;
  const exact = counting.busy ? text.counting : phase === "stopped" ? count.exactStopped : wait;
  return [text.roughly(log10), `${count.approximate(text.giveOrTake(error))} ${exact}`];
}

function Timing({ counting }: { counting: Counting }): VNode {
  const text = useText();
  const { phase, part, seconds, secondsLeft } = counting;
  const isBegun = phase === "counting" || phase === "stopped";
  const left = isBegun && secondsLeft && text.count.left(text.duration(secondsLeft));
  return (
    <div class="row timing">
      <span class="aside spring">
        {phase === "done"
          ? text.count.took(text.duration(seconds))
          : phase !== "beyond" && `${text.percent(part)} ${left || ""}`}
      </span>
      <Select
        label={text.count.workersLabel}
        options={range(MAX_WORKERS).map((index) => index + 1)}
        nameOf={text.count.workers}
        value={counting.workers}
        onChange={(workers) => counting.employ(workers)}
      />
    </div>
  );
}

/** It has a place of its own, so that a click that was meant for Stop never starts a count. */
function Start(props: { counting: Counting; needless: boolean; onClick: () => void }): VNode {
  const { counting, needless, onClick } = props;
  const { count } = useText();
  const names = { asking: count.anyway, done: count.again } as Partial<Record<string, string>>;
  return (
    <Button disabled={counting.busy || needless} onClick={onClick}>
      {names[counting.phase] ?? count.resume}
    </Button>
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

/** A line under the Count tab, while the count goes on behind another view. */
export function CountMark({ counting }: { counting: Counting }): VNode | null {
  useProgress(counting);
  return counting.busy ? (
    <progress aria-hidden="true" value={Math.max(counting.part, 0.1)} />
  ) : null;
}
