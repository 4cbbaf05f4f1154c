import type { VNode } from "preact";

import { MAX_GRID_SIZE } from "../../board/model";
import type { Scene } from "../../board/scene";
import type { Frame, Square } from "../../engine/ferz";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button } from "../../ui/controls";
import { Failure } from "../../ui/notice";
import { Save } from "../../ui/save";
import { Stage } from "../../ui/stage";
import { Sentence } from "../../ui/words";
import { editing, restOf } from "../scenes";
import { Counters } from "./counters";
import { Course } from "./course";
import { sceneOf, sentenceOf, toneOf } from "./frame";
import { Idea, Methods } from "./methods";
import { Options } from "./options";
import { firstBoard, isLocal, listOf, useSettings } from "./settings";
import { Transport } from "./transport";
import { Tree } from "./tree";
import { type Playback, useLesson } from "./use-lesson";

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
  const { start } = useSettings(address);
  // Until the search begins, the board can be set up here as well as in Play.
  const setUp = step === 0 && !moving && editing(navigation);
  const isStarting = isLocal(method) && step === 1 && !moving;
  const own = isStarting && start && arranging(navigation, start);
  const advice = isStarting && address.start && text.methods[start ? "arrange" : "misfit"];
  // A queen must have arrived before the next step comes.
  const glide = speed > 10 ? 0 : Math.min(320, 700 / speed);
  const scene = { ...(frame && sceneOf(frame, address)), ...setUp, ...own };
  return (
    <div style={{ "--glide": `${glide}ms` }}>
      <Stage navigation={navigation} scene={scene}>
        <Failure error={playback.failure} />
        <div role="status" aria-live={moving ? "off" : "polite"}>
          <Sentence tone={toneOf(frame)}>
            {[sentenceOf(frame, address, text), advice].filter(Boolean).join(" ")}
          </Sentence>
        </div>
        <Transport {...playback} {...navigation} />
        <Methods {...navigation} />
        <Idea method={method} />
        <Counters address={address} frame={frame} />
        {isLocal(method) ? (
          <Course {...navigation} frame={frame} />
        ) : (
          <div class="drawing">
            <Tree branches={frame?.tree ?? []} size={puzzle.size} onPick={playback.seek} />
            <SaveTree {...playback} {...navigation} />
          </div>
        )}
        <Options {...playback} {...navigation} />
      </Stage>
    </div>
  );
}

/** The reader's own first board, where a tap takes a line's queen to any square that is open. */
function arranging({ address: { puzzle, by }, go }: Navigation, start: readonly Square[]): Scene {
  const onUse = (square: Square): void => {
    const list = listOf([...start, square], by);
    if (firstBoard(list, puzzle, by)) go({ start: list });
  };
  return { placed: restOf(puzzle, start), onUse };
}

/** The lesson may have run ahead of the screen, so it is told which step is meant. */
function SaveTree({ lesson, frame, address, tell }: Playback & Navigation): VNode {
  const { watch } = useText();
  const { puzzle, method } = address;
  const draw = async ({ step, effort }: Frame): Promise<string> =>
    (await lesson?.treeSvg(step, watch.savedTree(puzzle.size, effort.placements))) ?? "";
  return (
    <div class="saves">
      <Save
        name={`queens-${puzzle.size}-${method}`}
        label={watch.saveTreeAs}
        draw={frame?.tree[0] && (() => draw(frame))}
        tell={tell}
      />
    </div>
  );
}
