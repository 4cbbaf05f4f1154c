import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { MAX_GRID_SIZE } from "../../board/model";
import type { Tally } from "../../engine/ferz";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button, Checkbox, Choice } from "../../ui/controls";
import { Failure } from "../../ui/notice";
import { Stage } from "../../ui/stage";
import { editing } from "../scenes";
import { sceneOf, sentenceOf } from "./frame";
import { Transport } from "./transport";
import { Tree } from "./tree";
import { useLesson } from "./use-lesson";

const COUNTERS: (keyof Tally)[] = ["placements", "squares_tested", "dead_ends", "solutions"];

export function Watch(navigation: Navigation): VNode {
  const { watch } = useText();
  if (navigation.address.puzzle.size <= MAX_GRID_SIZE) return <Search {...navigation} />;
  return (
    <Stage navigation={navigation} scene={{}}>
      <p class="sentence">{watch.tooLarge(MAX_GRID_SIZE)}</p>
      <div class="row">
        <Button kind="primary" onClick={() => navigation.go({ view: "solutions" })}>
          {watch.showSolution}
        </Button>
      </div>
    </Stage>
  );
}

function Search(navigation: Navigation): VNode {
  const text = useText();
  const { puzzle, by, step } = navigation.address;
  const [speed, setSpeed] = useState(2);
  const playback = useLesson(navigation, speed);
  const { frame, moving } = playback;
  // Until the search begins, the board can be set up here as well as in Play.
  const setUp = step === 0 && !moving && editing(navigation);
  // A queen must have arrived before the next step comes.
  const glide = speed > 10 ? 0 : Math.min(320, 700 / speed);
  return (
    <div style={{ "--glide": `${glide}ms` }}>
      <Stage navigation={navigation} scene={{ ...(frame && sceneOf(frame, by)), ...setUp }}>
        <Failure reason={playback.failure} />
        <p
          class="sentence"
          data-event={frame?.event?.event}
          role="status"
          aria-live={moving ? "off" : "polite"}
        >
          {sentenceOf(frame, puzzle, text)}
        </p>
        <Transport {...playback} speed={speed} onSpeed={setSpeed} />
        <Counters tally={frame?.tally} />
        <Tree branches={frame?.tree ?? []} size={puzzle.size} onPick={playback.seek} />
        <Options {...navigation} />
      </Stage>
    </div>
  );
}

function Counters({ tally }: { tally?: Tally }): VNode {
  const text = useText();
  return (
    <dl class="counters">
      {COUNTERS.map((name) => (
        <div key={name}>
          <dt>{text.watch.tally[name]}</dt>
          <dd>{text.number(tally?.[name] ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Options({ address, go }: Navigation): VNode {
  const { watch } = useText();
  return (
    <div class="row wide">
      <Choice
        label={watch.order}
        options={["columns", "rows"] as const}
        nameOf={(by) => watch[by]}
        value={address.by}
        onChange={(by) => go({ by, step: 0 })}
      />
      <Checkbox
        label={watch.everySquare}
        value={address.squares}
        onChange={(squares) => go({ squares, step: 0 })}
      />
    </div>
  );
}
