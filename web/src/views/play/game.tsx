// A puzzle that is being played: with the ways to finish on show, or as a game against the clock.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { MAX_GRID_SIZE } from "../../board/model";
import { TOOLS, type Tool } from "../../board/moves";
import type { Navigation } from "../../navigation";
import { recall, remember } from "../../storage";
import { useText } from "../../text";
import { Button, Checkbox, Choice } from "../../ui/controls";
import { JobControl } from "../../ui/job-control";
import { Goal } from "../../ui/rules";
import { Stage } from "../../ui/stage";
import { Answer, type Words } from "../answer";
import { restOf } from "../scenes";
import { followed, marksOf } from "./hint";
import { NewPuzzle } from "./new-puzzle";
import { clockFace } from "./record";
import { UndoAndRedo } from "./undo";
import { type GameState, useGame } from "./use-game";
import { useHands } from "./use-hands";
import { boastOf, wordsOf } from "./verdict";

export function Game(navigation: Navigation): VNode {
  const text = useText();
  const { play } = text;
  const { puzzle } = navigation.address;
  const [hasRegions, hasGrid] = [puzzle.rules === "regions", puzzle.size <= MAX_GRID_SIZE];
  const game = useGame(navigation.address);
  const { isTimed, solved, found, hint } = game;
  const [tool, setTool] = useState<Tool>("queen");
  const [autoCross, setAutoCross] = useState(() => recall("auto-cross") === "true");
  const marks = marksOf(navigation.address, hint.advice);
  const hands = useHands(navigation, {
    inHand: hasRegions ? undefined : tool,
    autoCross: hasRegions && autoCross,
    // A deduction takes those squares as read.
    showsAttacked: hasRegions && (autoCross || hint.advice?.kind === "deduce"),
    isOver: isTimed && solved,
    wrong: marks.wrong,
  });
  const shares = (!solved && found.shares) || undefined;
  const scene = { ...hands.scene, ...marks, solved, shares, shortage: found.shortage };
  const [headline, remark] = wordsOf(navigation.address, game, text);
  const refusal = hasRegions ? play.fixed : `${play.fixed} ${play.toChange}`;
  return (
    <Stage navigation={navigation} scene={scene}>
      <Standing {...game} words={[headline, hands.refused ? refusal : remark]} />
      <Actions {...navigation} {...game} />
      {hasGrid && !hasRegions && <Tools value={tool} onChange={setTool} />}
      {hasGrid && <NewPuzzle {...navigation} isTimed={isTimed} boast={boastOf(game, text)} />}
      <Aim {...game} />
      {hasRegions && <AutoCross value={autoCross} onChange={setAutoCross} />}
      {hasGrid && !hasRegions && <Legend {...navigation} tooMany={found.shares === null} />}
    </Stage>
  );
}

function Standing({ isTimed, seconds, hint, words }: GameState & { words: Words }): VNode {
  const { play } = useText();
  const box = useRef<HTMLDivElement>(null);
  // On a small phone it starts below the screen.
  useLayoutEffect(() => {
    if (hint.advice) box.current?.scrollIntoView({ block: "nearest" });
  }, [hint.advice]);
  return (
    <div class={isTimed ? "standing game" : "standing"} ref={box}>
      <Answer words={words} />
      {isTimed && (
        <p role="timer" aria-label={play.time}>
          {clockFace(seconds)}
        </p>
      )}
    </div>
  );
}

/** Once a hint is on show, its button makes the move. */
function Actions(props: Navigation & GameState): VNode {
  const { play } = useText();
  const { address, go, order, isTimed, whole, solved, found, hint } = props;
  const [taken, rest] = [followed(address, hint.advice), restOf(whole, found.solution)];
  const isUseless = solved || found.retreat?.kind === "impossible" || whole.size > MAX_GRID_SIZE;
  const finish = (): void =>
    go({ moves: { placed: [...address.moves.placed, ...rest], crosses: [] } });
  return (
    <div class="row moves">
      <Button kind="primary" disabled={isUseless} onClick={taken ? () => go(taken) : hint.ask}>
        {taken ? play.doIt : play.hint}
      </Button>
      {!isTimed && (
        <Button disabled={!rest[0]} onClick={finish}>
          {play.finish}
        </Button>
      )}
      {isTimed && solved && (
        <Button onClick={() => order({ ...whole, level: address.level })}>{play.next}</Button>
      )}
      <UndoAndRedo {...props} />
    </div>
  );
}

function Tools(props: { value: Tool; onChange: (tool: Tool) => void }): VNode {
  const { play } = useText();
  return (
    <div class="tools">
      <Choice label={play.tool} options={TOOLS} nameOf={(tool) => play.tools[tool]} {...props} />
    </div>
  );
}

function Aim({ isTimed, whole, found, hint }: GameState): VNode {
  const { play } = useText();
  const busy = found.total === undefined || (found.total === 0n && found.retreat === undefined);
  return (
    <Goal puzzle={whole}>
      <h2>
        {isTimed ? play.ruleNames[whole.rules] : play.queens(whole.queens.length, whole.size)}
      </h2>
      <JobControl
        jobs={[
          [found, busy],
          [hint, false],
        ]}
      />
    </Goal>
  );
}

function AutoCross(props: { value: boolean; onChange: (value: boolean) => void }): VNode {
  const { play } = useText();
  const change = (wanted: boolean): void => {
    remember("auto-cross", String(wanted));
    props.onChange(wanted);
  };
  return (
    <section>
      <Checkbox label={play.autoCross} value={props.value} onChange={change} />
      <p class="aside">{play.taps}</p>
    </section>
  );
}

function Legend({ address, amend, tooMany }: Navigation & { tooMany: boolean }): VNode {
  const { play } = useText();
  const { figures } = address;
  return (
    <section>
      <Checkbox label={play.shade} value={figures} onChange={(figures) => amend({ figures })} />
      <ul class="legend">
        {(["heated", "attacked", "blocked"] as const).map((kind) => (
          <li key={kind}>
            <span class={`light ${kind}`} />
            {play.legend[kind]}
          </li>
        ))}
      </ul>
      {figures && tooMany && <p class="aside">{play.tooManyToShade}</p>}
    </section>
  );
}
