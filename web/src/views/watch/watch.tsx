import type { VNode } from "preact";

import { MAX_GRID_SIZE } from "../../board/model";
import type { Frame } from "../../engine/ferz";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button, Checkbox, Choice } from "../../ui/controls";
import { Failure } from "../../ui/notice";
import { Save } from "../../ui/save";
import { Stage } from "../../ui/stage";
import { Fitted, Sentence } from "../../ui/words";
import { editing } from "../scenes";
import { Course } from "./course";
import { sceneOf, sentenceOf } from "./frame";
import { Methods, isLocal } from "./methods";
import { Transport } from "./transport";
import { Tree } from "./tree";
import { type Playback, useLesson } from "./use-lesson";

/** The moves in a row that may gain nothing, once sideways moves are allowed. */
const SIDEWAYS = 100;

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
  const { address } = navigation;
  const { puzzle, method, step, speed } = address;
  const playback = useLesson(navigation);
  const { latest: frame, moving } = playback;
  // Until the search begins, the board can be set up here as well as in Play.
  const setUp = step === 0 && !moving && editing(navigation);
  // A queen must have arrived before the next step comes.
  const glide = speed > 10 ? 0 : Math.min(320, 700 / speed);
  return (
    <div style={{ "--glide": `${glide}ms` }}>
      <Stage navigation={navigation} scene={{ ...(frame && sceneOf(frame, address)), ...setUp }}>
        <Failure error={playback.failure} />
        <div role="status" aria-live={moving ? "off" : "polite"}>
          <Sentence tone={frame?.event?.event}>{sentenceOf(frame, address, text)}</Sentence>
        </div>
        <Transport {...playback} {...navigation} />
        <Methods {...navigation} />
        <Counters frame={frame} local={isLocal(method)} />
        {isLocal(method) ? (
          <Course {...navigation} frame={frame} />
        ) : (
          <div class="drawing">
            <Tree branches={frame?.tree ?? []} size={puzzle.size} onPick={playback.seek} />
            <SaveTree {...playback} {...navigation} />
          </div>
        )}
        <Options {...navigation} twin={playback.frame?.twin ?? frame?.step ?? step} />
      </Stage>
    </div>
  );
}

function SaveTree({ lesson, frame, address, tell }: Playback & Navigation): VNode {
  const { watch } = useText();
  return (
    <div class="saves">
      <Save
        name={`queens-${address.puzzle.size}-${address.method}`}
        label={watch.saveTreeAs}
        draw={frame?.tree[0] && (async () => (await lesson?.treeSvg()) ?? "")}
        tell={tell}
      />
    </div>
  );
}

function Counters({ frame, local }: { frame?: Frame; local: boolean }): VNode {
  const text = useText();
  const { placements, squares_tested, dead_ends, solutions } = frame?.effort ?? {};
  const setbacks = local ? { pairs: frame?.course.at(-1) } : { dead_ends };
  const counts = Object.entries({ placements, squares_tested, ...setbacks, solutions });
  return (
    <dl class="counters">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt>{text.watch.tally[name as keyof typeof text.watch.tally]}</dt>
          <dd>
            <Fitted>{text.number(count ?? 0)}</Fitted>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** `twin` is the step that keeps this moment when `squares` is changed. */
function Options({ address, go, twin }: Navigation & { twin: number }): VNode {
  const { watch, methods } = useText();
  return (
    <div class="row wide">
      <Choice
        label={watch.order}
        options={["columns", "rows"] as const}
        nameOf={(by) => watch[by]}
        value={address.by}
        onChange={(by) => go({ by, step: 0 })}
      />
      {address.method === "hill-climbing" && (
        <Checkbox
          label={methods.sideways}
          value={address.sideways > 0}
          onChange={(allowed) => go({ sideways: allowed ? SIDEWAYS : 0 })}
        />
      )}
      {!isLocal(address.method) && (
        <Checkbox
          label={watch.everySquare}
          value={address.squares}
          onChange={(squares) => go({ squares, step: twin })}
        />
      )}
    </div>
  );
}
