// Painting a region puzzle from elsewhere, to learn whether its solution is unique and to play it.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { among, range, squareAt } from "../../board/model";
import { NO_MOVES } from "../../board/moves";
import { UNPAINTED, paintedPuzzle, regionColour, regionName } from "../../board/regions";
import type { Scene } from "../../board/scene";
import type { Puzzle, Square } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { Failure } from "../../ui/notice";
import { Stage } from "../../ui/stage";
import { Answer, type Words } from "../answer";
import { type Findings, study } from "./study";
import { UndoAndRedo } from "./undo";
import { uniquenessOf } from "./verdict";

async function studyIfWhole(job: Job<Findings>, puzzle?: Puzzle): Promise<void> {
  if (puzzle) await study(job, puzzle, NO_MOVES.placed, true);
}

interface Brush {
  value: number;
  onChange: (region: number) => void;
}

function useBrush({
  address: {
    paint,
    puzzle: { size },
  },
  go,
}: Navigation): Brush & { scene: Scene } {
  const [brush, setBrush] = useState(0);
  const [drag, setDrag] = useState<Square[]>();
  const colour = Math.min(brush, size - 1);
  const painted = (squares?: Square[], region = colour): number[] => {
    const isPainted = among(squares);
    return paint.map((old, index) => (isPainted(squareAt(index, size)) ? region : old));
  };
  const scene: Scene = {
    paint: painted(drag),
    onUse: (square, tool) =>
      go({ paint: painted([square], tool === "nothing" ? UNPAINTED : colour) }),
    onDrag(squares, stage) {
      setDrag(stage === "going" ? squares : undefined);
      if (stage === "ended") go({ paint: painted(squares) });
    },
  };
  return { value: colour, onChange: setBrush, scene };
}

export function Painter(navigation: Navigation): VNode {
  const text = useText();
  const { painter } = text.play;
  const { address, go } = navigation;
  const { paint } = address;
  const { size } = address.puzzle;
  const { scene, ...brush } = useBrush(navigation);
  const [left, used] = [paint.filter((it) => it === UNPAINTED).length, new Set(paint).size];
  const puzzle = useMemo(() => paintedPuzzle(paint), [paint]);
  const found = useJob(studyIfWhole, puzzle);
  const words: Words = puzzle
    ? [
        found.total === undefined ? "…" : painter.verdict(found.total),
        uniquenessOf(puzzle, found, text),
      ]
    : [painter.title, left > 0 ? painter.left(left, size) : painter.needs(size, used)];
  return (
    <Stage navigation={navigation} scene={{ ...scene, shortage: found.shortage }}>
      <Failure error={found.failure} />
      <div class="standing game">
        <Answer words={words} />
      </div>
      <div class="row moves">
        <Button kind="primary" disabled={!puzzle} onClick={() => go({ puzzle })}>
          {painter.play}
        </Button>
        <UndoAndRedo {...navigation} />
      </div>
      <Palette size={size} {...brush} />
      <p class="aside">{painter.help}</p>
    </Stage>
  );
}

function Palette(props: Brush & { size: number }): VNode {
  const text = useText();
  const { painter } = text.play;
  const { size, value, onChange } = props;
  return (
    <div class="tools palette" role="group" aria-label={painter.brush}>
      {[...range(size), UNPAINTED].map((region) => (
        <button
          key={region}
          style={{ "--region": regionColour(region) }}
          aria-label={
            region === UNPAINTED ? painter.eraser : text.square.region(regionName(region))
          }
          aria-pressed={region === value}
          onClick={() => onChange(region)}
        >
          {region === UNPAINTED ? <Icon icon="close" /> : regionName(region)}
        </button>
      ))}
    </div>
  );
}
