import type { VNode } from "preact";

import type { Navigation } from "../../navigation";
import { Game } from "./game";
import { Painter } from "./painter";

export function Play(navigation: Navigation): VNode {
  return navigation.address.paint.length > 0 ? (
    <Painter {...navigation} />
  ) : (
    <Game {...navigation} />
  );
}
