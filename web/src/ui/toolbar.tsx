import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { sizeOf } from "../address";
import { MAX_SIZE, emptyPuzzle, isEmpty } from "../board/model";
import { type Puzzle, reasonOf } from "../engine/ferz";
import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button, IconButton } from "./controls";
import { Open } from "./open";
import { save } from "./save";

/** `shown` is the board with all the queens that stand on it now. */
export function Toolbar({ shown, ...navigation }: Navigation & { shown: Puzzle }): VNode {
  const text = useText();
  const { address, go, tell } = navigation;
  const fail = (error: unknown): void => tell({ title: "failed", reason: reasonOf(error) });
  const clear = (): void => go({ puzzle: emptyPuzzle(shown.size) });
  return (
    <div class="toolbar">
      <Size {...navigation} />
      {!isEmpty(address.puzzle) && (
        <Button kind="quiet" icon="clear" label={text.clear} onClick={clear}>
          <span>{text.clear}</span>
        </Button>
      )}
      <span class="spring" />
      <Open {...navigation} />
      {(["svg", "png"] as const).map((kind) => (
        <Button
          key={kind}
          kind="quiet"
          icon="save"
          label={text.saveAs(kind.toUpperCase())}
          onClick={() => void save(shown, kind).catch(fail)}
        >
          {kind.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}

function Size({ address, go, tell }: Navigation): VNode {
  const text = useText();
  const { size } = address.puzzle;
  const [draft, setDraft] = useState<string>();
  const resize = (size: number): void => go({ puzzle: emptyPuzzle(size) });
  const commit = (): void => {
    setDraft(undefined);
    try {
      if (draft !== undefined && sizeOf(draft) !== size) resize(sizeOf(draft));
    } catch {
      tell({ title: "badSize" });
    }
  };
  const [smaller, larger] = [() => resize(size - 1), () => resize(size + 1)];
  return (
    <div class="size">
      <IconButton icon="minus" label={text.smaller} disabled={size === 1} onClick={smaller} />
      <label>
        <span aria-hidden="true">n&nbsp;=</span>
        <input
          aria-label={text.size}
          inputMode="numeric"
          value={draft ?? size}
          style={{ width: `${Math.min(String(draft ?? size).length, 6) + 1}ch` }}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && commit()}
          onBlur={commit}
        />
      </label>
      <IconButton icon="plus" label={text.larger} disabled={size === MAX_SIZE} onClick={larger} />
    </div>
  );
}
