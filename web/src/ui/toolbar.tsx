import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { sizeOf } from "../address";
import { MAX_SIZE, emptyPuzzle, isEmpty } from "../board/model";
import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Button, IconButton } from "./controls";
import { Open } from "./open";
import { Save } from "./save";

/** `draw` gives the board as it is on show, as SVG. */
export function Toolbar({ draw, ...navigation }: Navigation & { draw: () => string }): VNode {
  const text = useText();
  const { address, go, tell } = navigation;
  const { size } = address.puzzle;
  const clear = (): void => go({ puzzle: emptyPuzzle(size) });
  return (
    <div class="toolbar">
      <Size {...navigation} />
      <Button
        kind="quiet"
        icon="clear"
        label={text.clear}
        disabled={isEmpty(address.puzzle)}
        onClick={clear}
      >
        <span>{text.clear}</span>
      </Button>
      <span class="spring" />
      <Open {...navigation} />
      <Save name={`queens-${size}`} label={text.saveAs} draw={draw} tell={tell} />
    </div>
  );
}

function Size({ address, go, tell }: Navigation): VNode {
  const text = useText();
  const { size } = address.puzzle;
  const [draft, setDraft] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  // Until the reader types, the whole number is selected, so that a new one replaces it.
  const select = (): void => {
    if (draft === undefined && document.activeElement === field.current) field.current?.select();
  };
  useLayoutEffect(select, [draft, size]);
  const press = (event: MouseEvent): void => {
    if (draft !== undefined) return;
    // Or the click would put a caret in the number.
    event.preventDefault();
    field.current?.focus();
    select();
  };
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
          style={{ width: `${Math.min(Math.max(String(draft ?? size).length, 2), 6) + 0.5}ch` }}
          ref={field}
          data-typing={draft}
          onFocus={select}
          onMouseDown={press}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && commit()}
          onBlur={commit}
        />
      </label>
      <IconButton icon="plus" label={text.larger} disabled={size === MAX_SIZE} onClick={larger} />
    </div>
  );
}
