import type { VNode } from "preact";

import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button } from "../ui/controls";
import { Stage } from "../ui/stage";

/** Watch under other rules than the classic, which have no trace. */
export function NothingToWatch(navigation: Navigation): VNode {
  const text = useText();
  return (
    <Stage navigation={navigation} scene={{}}>
      <p class="sentence">{text.onlyClassic}</p>
      <div class="row">
        <Button kind="primary" onClick={() => navigation.go({ view: "solutions" })}>
          {text.watch.showSolution}
        </Button>
      </div>
    </Stage>
  );
}
