import type { ComponentChildren, VNode } from "preact";

import { BoardView } from "../board/board";
import { pictureOf } from "../board/picture";
import type { Scene } from "../board/scene";
import type { Navigation } from "../navigation";
import { Toolbar } from "./toolbar";

interface Props {
  navigation: Navigation;
  scene: Scene;
  children: ComponentChildren;
}

/** The frame of every view: the board with its toolbar, and a panel beside it. */
export function Stage({ navigation, scene, children }: Props): VNode {
  const { view, puzzle } = navigation.address;
  return (
    <div class={`stage ${view}`}>
      <div>
        <Toolbar {...navigation} draw={() => pictureOf({ puzzle, scene })} />
        <BoardView puzzle={puzzle} scene={scene} />
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}
