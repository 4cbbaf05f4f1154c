// The squares of the board, as the ARIA grid that a keyboard and a screen reader work with.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useId, useState } from "preact/hooks";

import type { Square } from "../engine/ferz";
import { useText } from "../text";
import type { Look } from "./looks";
import { indexOf, nameOf, range, squareAt } from "./model";
import type { Scene } from "./scene";

interface Props {
  size: number;
  looks: readonly Look[];
  onUse: Scene["onUse"];
}

const Cell = memo((cell: Look & { size: number; at: number; tabStop: boolean }) => (
  <div
    role="gridcell"
    class={cell.classes}
    style={{ "--heat": cell.heat }}
    aria-label={`${nameOf(squareAt(cell.at, cell.size), cell.size)}, ${cell.description}`}
    tabIndex={cell.tabStop ? 0 : -1}
    data-at={cell.at}
  >
    {cell.figure}
  </div>
));

/** Where a key takes the focus. */
function destination(key: string, [row, column]: Square, size: number): Square | undefined {
  const last = size - 1;
  const moves: Partial<Record<string, Square>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    PageUp: [0, column],
    PageDown: [last, column],
    Home: [row, 0],
    End: [row, last],
  };
  return moves[key];
}

function press(event: KeyboardEvent, square: Square, { size, onUse }: Props): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const to = destination(event.key, square, size);
  if (to) document.querySelector<HTMLElement>(`[data-at="${indexOf(to, size)}"]`)?.focus();
  else if (event.key === "Enter" || event.key === " ") onUse?.(square);
  // The code serves keyboards that have no Latin letters.
  else if (event.key === "b" || event.code === "KeyB") onUse?.(square, "block");
  else return;
  event.preventDefault();
}

export function Grid(props: Props): VNode {
  const { size, looks, onUse } = props;
  const [text, help] = [useText(), useId()];
  const [focus, setFocus] = useState(0);
  const on =
    <E extends Event>(act: (square: Square, event: E) => void) =>
    (event: E) => {
      const at = Number(event.target instanceof HTMLElement ? event.target.dataset.at : NaN);
      if (at >= 0) act(squareAt(at, size), event);
    };
  const block = (square: Square, event: MouseEvent): void => {
    event.preventDefault();
    onUse?.(square, "block");
  };
  const cells = looks.map((look, at) => (
    <Cell key={at} size={size} at={at} tabStop={at === focus % looks.length} {...look} />
  ));
  return (
    <>
      <div
        role="grid"
        aria-label={text.board(size)}
        aria-readonly={!onUse}
        aria-describedby={onUse && help}
        onFocusIn={on((square) => setFocus(indexOf(square, size)))}
        onClick={on((square) => onUse?.(square))}
        onContextMenu={onUse && on(block)}
        onKeyDown={on((square, event: KeyboardEvent) => press(event, square, props))}
      >
        {range(size).map((row) => (
          <div key={row} role="row">
            {cells.slice(row * size, (row + 1) * size)}
          </div>
        ))}
      </div>
      <p id={help} hidden>
        {text.boardKeys}
      </p>
    </>
  );
}
