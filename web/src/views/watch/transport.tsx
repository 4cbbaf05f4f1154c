// The controls that move the search: buttons, keys, the timeline and the speed.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { useText } from "../../text";
import { Button, IconButton, Select } from "../../ui/controls";
import type { Playback } from "./use-lesson";

/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 20, 100, 1000];

type Props = Playback & { speed: number; onSpeed: (speed: number) => void };

export function Transport({ speed, onSpeed, ...playback }: Props): VNode {
  const { watch } = useText();
  const { ended, start } = playback;
  return (
    <div class="transport">
      <Buttons {...playback} />
      <div class="jumps">
        <Button icon="close" disabled={ended} onClick={() => start("dead_end")}>
          {watch.nextDeadEnd}
        </Button>
        <Button icon="check" disabled={ended} onClick={() => start("solution")}>
          {watch.nextSolution}
        </Button>
      </div>
      <Timeline {...playback} />
      <Select
        label={watch.speed}
        options={SPEEDS}
        nameOf={watch.stepsASecond}
        value={speed}
        onChange={onSpeed}
      />
    </div>
  );
}

function Buttons({ frame, step, moving, ended, start, seek }: Playback): VNode {
  const { watch } = useText();
  const toggle = (): void => {
    if (moving) return seek(step);
    seek(ended ? 0 : step + 1);
    start("playing");
  };
  const [back, forward] = [() => seek(step - 1), () => seek(step + 1)];
  useKeys({ " ": toggle, ArrowLeft: back, ArrowRight: forward });
  return (
    <div class="buttons">
      <IconButton icon="restart" label={watch.restart} disabled={!step} onClick={() => seek(0)} />
      <IconButton icon="back" label={watch.back} disabled={!step} onClick={back} />
      <IconButton
        kind="round primary"
        icon={moving ? "pause" : "play"}
        label={moving ? watch.pause : watch.play}
        disabled={!frame?.furthest}
        onClick={toggle}
      />
      <IconButton icon="forward" label={watch.forward} disabled={ended} onClick={forward} />
    </div>
  );
}

function Timeline({ frame, step, seek }: Playback): VNode {
  const { watch } = useText();
  const [position, last] = [watch.step(frame?.step ?? 0, frame?.length), frame?.furthest ?? 0];
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={watch.timeline}
        aria-valuetext={position}
        max={last}
        value={step}
        style={{ "--done": last && Math.min(step / last, 1) }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span>{position}</span>
    </div>
  );
}

/** Keys that work wherever the focus has no use for them itself. */
function useKeys(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const users = `input, select, dialog, [role=grid]${event.key === " " ? ", button" : ""}`;
      const taken = event.altKey || event.metaKey || (event.target as Element).closest(users);
      const action = actions[event.key];
      if (!action || taken) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
