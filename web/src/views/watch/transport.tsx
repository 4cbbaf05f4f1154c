// The controls that move the search: buttons, keys, the timeline and the speed.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button, IconButton, Select } from "../../ui/controls";
import { useKeys } from "../../ui/keys";
import { SPEEDS } from "./fields";
import type { Playback } from "./use-lesson";

export function Transport({ address, amend, ...playback }: Playback & Navigation): VNode {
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
        value={address.speed}
        onChange={(speed) => amend({ speed })}
      />
    </div>
  );
}

function Buttons({ frame, step, moving, ended, start, seek }: Playback): VNode {
  const { watch } = useText();
  const toggle = (): void => {
    if (moving) return seek(step);
    if (ended) seek(0);
    start(ended ? "playing" : "starting");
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
        disabled={frame?.furthest === 0}
        onClick={toggle}
      />
      <IconButton icon="forward" label={watch.forward} disabled={ended} onClick={forward} />
    </div>
  );
}

/** While the end of the search is not known, the steps seen so far fill only half the line. */
function Timeline({ frame, step, seek }: Playback): VNode {
  const { watch } = useText();
  // The line must not grow while it is dragged.
  const [held, hold] = useState<number>();
  const { furthest = 0, length = null } = frame ?? {};
  const last = length ?? held ?? 2 * furthest;
  const position = watch.step(frame?.step ?? 0, furthest, length !== null);
  const part = (step: number): number => last && Math.min(step / last, 1);
  return (
    <>
      <input
        type="range"
        aria-label={watch.timeline}
        aria-valuetext={position}
        max={last}
        value={step}
        style={{ "--done": part(step), "--seen": frame ? part(furthest) : 1 }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onPointerDown={() => hold(last)}
        onPointerUp={() => hold(undefined)}
        onPointerCancel={() => hold(undefined)}
      />
      <span class="position">{position}</span>
    </>
  );
}
