import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { BoardView } from "../board/board";
import { pictureOf } from "../board/picture";
import { paintedPuzzle } from "../board/regions";
import type { Scene } from "../board/scene";
import type { Navigation } from "../navigation";
import { RulesChoice } from "./rules";
import { Toolbar } from "./toolbar";

interface Props {
  navigation: Navigation;
  scene: Scene;
  children: ComponentChildren;
}

/** The frame of every view: the board with its toolbar, and a panel beside it. */
export function Stage({ navigation, scene, children }: Props): VNode {
  const { view, puzzle } = navigation.address;
  const drawn = scene.paint ? paintedPuzzle(scene.paint) : puzzle;
  const hasRules = view === "play" || !drawn || puzzle.rules !== "classic";
  // On a phone, the buttons that bring another puzzle are below the board.
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isAbove = (table.current?.lastElementChild?.getBoundingClientRect().top ?? 0) < 0;
    if (isAbove && view === "play" && !table.current?.contains(document.activeElement))
      table.current?.scrollIntoView();
  }, [view, puzzle]);
  return (
    <div class={`stage ${view}${hasRules ? " ruled" : ""}`}>
      {hasRules && <RulesChoice {...navigation} />}
      <div class="table" ref={table} aria-busy={navigation.ordered !== undefined}>
        <Toolbar {...navigation} draw={drawn && (() => pictureOf({ puzzle: drawn, scene }))} />
        <BoardView puzzle={puzzle} scene={scene} />
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}
