import type { VNode } from "preact";

import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button } from "../ui/controls";
import { Stage } from "../ui/stage";

/** In place of a view that has no use for the board: it is half painted, or its rules have no trace. */
export function NotHere(navigation: Navigation): VNode {
  const text = useText();
  const { paint } = navigation.address;
  return (
    <Stage navigation={navigation} scene={paint.length > 0 ? { paint } : {}}>
      <p class="sentence">{paint.length > 0 ? text.halfPainted : text.onlyClassic}</p>
      <div class="row">
        <Button kind="primary" onClick={() => navigation.go({ view: "play" })}>
          {text.views.play}
        </Button>
      </div>
    </Stage>
  );
}
