import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { MAX_GRID_SIZE, type Tool, nameOf } from "../../board/model";
import type { Scene } from "../../board/scene";
import { type Puzzle, type Square, validate } from "../../engine/ferz";
import { type Outcome, useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { type Text, useText } from "../../text";
import { Button, Checkbox, Choice } from "../../ui/controls";
import { JobControl, isStopped } from "../../ui/job-control";
import { Stage } from "../../ui/stage";
import { Answer, type Words, conflictOf, wordsFor } from "../answer";
import { editing } from "../scenes";
import { type Findings, bestSquare, study } from "./study";

export function Play(navigation: Navigation): VNode {
  const text = useText();
  const { puzzle } = navigation.address;
  const [tool, setTool] = useState<Tool>("queen");
  const [shaded, setShaded] = useState(true);
  const [hinted, setHinted] = useState<{ puzzle: Puzzle; square?: Square }>();
  const found = useJob(study, puzzle);
  const solved = puzzle.queens.length === puzzle.size && conflictOf(puzzle, text) === undefined;
  const best = bestSquare(puzzle, found);
  const advice = best ?? found.culprit ?? undefined;
  const hint = hinted?.puzzle === puzzle ? hinted.square : undefined;
  const scene: Scene = {
    ...editing(navigation, tool),
    solved,
    shares: (shaded && !solved && found.shares) || undefined,
    hint: best && hint,
    current: hint,
  };
  const finish = (): void =>
    navigation.go({ puzzle: validate({ ...puzzle, queens: found.solution ?? [] }) });
  const words: Words = solved
    ? [text.play.solved, text.play.allSafe]
    : answer(puzzle, found, hint, text);
  return (
    <Stage navigation={navigation} scene={scene}>
      <Answer words={words} />
      <div class="row">
        <Button
          kind="primary"
          disabled={!advice}
          onClick={() => setHinted({ puzzle, square: advice })}
        >
          {text.play.hint}
        </Button>
        <Button disabled={!best} onClick={finish}>
          {text.play.finish}
        </Button>
        <JobControl jobs={[[found, found.total === undefined]]} />
        <span class="spring" />
        <span class="aside">{text.play.queens(puzzle.queens.length, puzzle.size)}</span>
      </div>
      {puzzle.size <= MAX_GRID_SIZE && (
        <>
          <Tools value={tool} onChange={setTool} />
          <Legend shaded={shaded} onChange={setShaded} tooMany={found.shares === null} />
        </>
      )}
    </Stage>
  );
}

function answer(
  puzzle: Puzzle,
  found: Partial<Findings> & Outcome,
  hint: Square | undefined,
  text: Text,
): Words {
  const { play } = text;
  const name = hint && nameOf(hint, puzzle.size);
  const conflict = conflictOf(puzzle, text);
  if (conflict ?? found.total === 0n) {
    const reason = conflict ?? (puzzle.queens.length > 0 ? play.takeOneOff : text.noSolution);
    return [play.noWay, name ? play.takeThisOff(name) : reason];
  }
  const words = wordsFor(puzzle, { ...found, stopped: isStopped(found) }, text, play.ways);
  return name ? [words[0], `${words[1]} ${play.tryThis(name)}`] : words;
}

function Tools(props: { value: Tool; onChange: (tool: Tool) => void }): VNode {
  const { play } = useText();
  return (
    <section>
      <div class="row wide">
        <h2>{play.tool}</h2>
        <Choice<Tool>
          label={play.tool}
          options={["queen", "block"]}
          nameOf={(tool) => play[tool]}
          {...props}
        />
      </div>
      <p class="aside">{play.help}</p>
    </section>
  );
}

function Legend(props: {
  shaded: boolean;
  tooMany: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  const { play } = useText();
  return (
    <section>
      <Checkbox label={play.shade} value={props.shaded} onChange={props.onChange} />
      {props.shaded && props.tooMany && <p class="aside">{play.tooManyToShade}</p>}
      <ul class="legend">
        {(["heated", "attacked", "blocked"] as const).map((kind) => (
          <li key={kind}>
            <span class={`light ${kind}`} />
            {play.legend[kind]}
          </li>
        ))}
      </ul>
    </section>
  );
}
