// Drives the trace in a worker. The step in the address is the goal, and frames catch up with it.

import type { Remote } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Lesson } from "../../../generated/ferz";
import type { Frame, Puzzle, Settings } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useSettings } from "./settings";

const MOST_FRAMES_A_SECOND = 20;
/** More than the worker takes in one call. */
const MANY_STEPS = 2 ** 31;

/** Playing, whose first step is taken at once; or rushing on to the next event of this name. */
export type Motion = "starting" | "playing" | "dead_end" | "solution";

export interface Playback {
  lesson?: Remote<Lesson>;
  frame?: Frame;
  /** The frame, or while the same search is opened with other settings, the one before it. */
  latest?: Frame;
  failure?: unknown;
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
  puzzle: Puzzle;
  frame: Frame;
  motion?: Motion;
  /** The motion has not begun, so it is for the next lesson to be ready, whichever that is. */
  wished?: boolean;
}

async function open(
  job: Job<Shown>,
  puzzle: Puzzle,
  settings: Settings,
  squares: boolean,
): Promise<void> {
  const engine = await job.engine();
  job.report({ lesson: await new engine.Lesson(puzzle, settings, squares) });
}

/** How many steps the next frame of a motion is ahead, and the milliseconds to wait for it. */
function stride(motion: Motion | undefined, speed: number): { steps: number; wait: number } {
  if (motion === "starting") return { steps: 1, wait: 0 };
  if (motion !== "playing") return { steps: MANY_STEPS, wait: 0 };
  const steps = Math.ceil(speed / MOST_FRAMES_A_SECOND);
  return { steps, wait: (1000 * steps) / speed };
}

/** Playing pauses at each solution. */
export function useLesson({ address, amend }: Navigation): Playback {
  const { puzzle, method, squares, speed, step: goal } = address;
  const settings = useSettings(address);
  const { lesson, failure, fail } = useJob(open, puzzle, settings, squares);
  const [shown, show] = useState<Partial<Shown>>({});
  const frame = shown.lesson === lesson ? shown.frame : undefined;
  const motion = !failure && (frame || shown.wished) ? shown.motion : undefined;
  useLayoutEffect(() => {
    const seeking = frame?.step !== goal;
    if (!lesson || !(seeking || motion)) return;
    const { steps, wait } = stride(seeking ? undefined : motion, speed);
    const until = motion === "dead_end" ? ["dead_end", "stuck"] : ["solution"];
    let wanted = true;
    const advance = async (): Promise<void> => {
      const next = await (seeking ? lesson.seek(goal) : lesson.run(goal, steps, until));
      if (!wanted) return;
      const ended = next.step === next.length;
      const arrived = ended || (!seeking && until.includes(next.event?.event ?? ""));
      if (!seeking || (ended && next.step < goal)) amend({ step: next.step });
      const onward = motion === "starting" && !seeking ? "playing" : motion;
      show({ lesson, puzzle, frame: next, motion: arrived ? undefined : onward });
    };
    const timer = setTimeout(() => void advance().catch(fail), wait);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [lesson, puzzle, frame, motion, goal, speed, amend, fail]);
  const start = (motion?: Motion): void => show((shown) => ({ ...shown, motion, wished: true }));
  const seek = (step: number): void => {
    start(undefined);
    amend({ step: Math.max(0, Math.min(step, frame?.length ?? Infinity)) });
  };
  const farOff = frame !== undefined && goal > frame.furthest + 1;
  const step = farOff ? frame.step : goal;
  const [moving, ended] = [farOff || motion !== undefined, step === frame?.length];
  const latest =
    shown.puzzle === puzzle && shown.frame?.effort.method === method ? shown.frame : undefined;
  return { lesson, frame, latest, failure, step, moving, ended, start, seek };
}
