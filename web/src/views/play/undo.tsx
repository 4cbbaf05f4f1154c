import type { VNode } from "preact";

import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button } from "../../ui/controls";

export function UndoAndRedo({ edits, undo, redo }: Navigation): VNode {
  const { play } = useText();
  return (
    <div class="undo">
      <Button kind="quiet" icon="undo" label={play.undo} disabled={!edits.past[0]} onClick={undo}>
        <span>{play.undo}</span>
      </Button>
      <Button kind="quiet" icon="redo" label={play.redo} disabled={!edits.future[0]} onClick={redo}>
        <span>{play.redo}</span>
      </Button>
    </div>
  );
}
