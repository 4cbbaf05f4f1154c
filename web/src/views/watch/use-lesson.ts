// Drives the trace in a worker. The step in the address is the goal, and frames catch up with it.

import type { Remote } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Lesson } from "../../../generated/ferz";
import type { Puzzle, Frame } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";

const MOST_FRAMES_A_SECOND = 20;
/** More than the worker takes in one call. */
const MANY_STEPS = 2 ** 31;

/** Playing, or rushing on to the next event of this name. */
export type Motion = "playing" | "dead_end" | "solution";

export interface Playback {
  frame?: Frame;
  failure?: string;
  /** Where the controls count from. While nothing moves, the frame is about to get there. */
  step: number;
  moving: boolean;
  ended: boolean;
  start: (motion: Motion) => void;
  /** Stops moving and goes to a step. */
  seek: (step: number) => void;
}

interface Shown {
  lesson: Remote<Lesson>;
  frame: Frame;
  motion?: Motion;
}

async function open(job: Job<Shown>, ...settings: [Puzzle, boolean, boolean]): Promise<void> {
  const engine = await job.engine();
  job.report({ lesson: await new engine.Lesson(...settings) });
}

/** `speed` is in steps a second. Playing pauses at each solution. */
export function useLesson({ address, setStep }: Navigation, speed: number): Playback {
  const { puzzle, by, squares, step: goal } = address;
  const { lesson, failure, fail } = useJob(open, puzzle, by === "rows", squares);
  const [shown, show] = useState<Shown>();
  const { frame, motion }: Partial<Shown> = shown && shown.lesson === lesson ? shown : {};
  useLayoutEffect(() => {
    const seeking = frame?.step !== goal;
    if (!lesson || !(seeking || motion)) return;
    const playing = !seeking && motion === "playing";
    const steps = playing ? Math.ceil(speed / MOST_FRAMES_A_SECOND) : MANY_STEPS;
    const until = motion === "dead_end" ? motion : "solution";
    let wanted = true;
    const advance = async (): Promise<void> => {
      const next = await (seeking ? lesson.seek(goal) : lesson.run(goal, steps, until));
      if (!wanted) return;
      const ended = next.step === next.length;
      const arrived = ended || (!seeking && next.event?.event === until);
      if (!seeking || (ended && next.step < goal)) setStep(next.step);
      show({ lesson, frame: next, motion: arrived ? undefined : motion });
    };
    const timer = setTimeout(
      () => void advance().catch(fail),
      playing ? (1000 * steps) / speed : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [lesson, frame, motion, goal, speed, setStep, fail]);
  const move = (motion?: Motion): void => show((shown) => shown && { ...shown, motion });
  const seek = (step: number): void => {
    move(undefined);
    setStep(Math.max(0, Math.min(step, frame?.length ?? Infinity)));
  };
  const farOff = frame !== undefined && goal > frame.furthest + 1;
  const step = farOff ? frame.step : goal;
  const ended = !frame || step === frame.length;
  return { frame, failure, step, moving: farOff || motion !== undefined, ended, start: move, seek };
}
