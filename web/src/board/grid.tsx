// The squares of the board, as the ARIA grid that a keyboard and a screen reader work with.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useId, useState } from "preact/hooks";

import type { Square } from "../engine/ferz";
import { useText } from "../text";
import { letterOf } from "../ui/keys";
import { useDrag } from "./drag";
import type { Look } from "./looks";
import { indexOf, nameOf, range, squareAt } from "./model";
import type { Tool } from "./moves";
import type { Scene } from "./scene";

interface Props {
  size: number;
  looks: readonly Look[];
  scene: Scene;
}

const TOOL_KEYS: Partial<Record<string, Tool>> = { q: "queen", x: "cross", b: "block" };

const Cell = memo((cell: Look & { size: number; at: number; tabStop: boolean }) => (
  <div
    role="gridcell"
    class={cell.classes}
    style={{ "--heat": cell.heat, "--region": cell.colour }}
    aria-label={`${nameOf(squareAt(cell.at, cell.size), cell.size)}, ${cell.description}`}
    tabIndex={cell.tabStop ? 0 : -1}
    data-at={cell.at}
    data-letter={cell.letter}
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

function press(event: KeyboardEvent, square: Square, { size, scene: { onUse } }: Props): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const to = destination(event.key, square, size);
  const tool = TOOL_KEYS[letterOf(event)];
  if (to) document.querySelector<HTMLElement>(`[data-at="${indexOf(to, size)}"]`)?.focus();
  else if (event.key === "Enter" || event.key === " ") onUse?.(square);
  else if (event.key === "Delete" || event.key === "Backspace") onUse?.(square, "nothing");
  else if (tool) onUse?.(square, tool);
  else return;
  event.preventDefault();
}

export function Grid(props: Props): VNode {
  const { size, looks, scene } = props;
  const { onUse, onDrag, otherTool = "block" } = scene;
  const [dragging, isEcho] = useDrag(size, scene);
  const [text, help] = [useText(), useId()];
  const [focus, setFocus] = useState(0);
  const on =
    <E extends Event>(act: (square: Square, event: E) => void) =>
    (event: E) => {
      const at = Number(event.target instanceof HTMLElement ? event.target.dataset.at : NaN);
      if (at >= 0) act(squareAt(at, size), event);
    };
  const pressOther = (square: Square, event: MouseEvent): void => {
    event.preventDefault();
    // On a phone this is a long press, whose release is then no tap.
    dragging.onPointerCancel();
    onUse?.(square, otherTool);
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
        class={onDrag && "draggable"}
        {...dragging}
        onClick={on((square, event: MouseEvent) => isEcho(event) || onUse?.(square))}
        onContextMenu={onUse && on(pressOther)}
        onKeyDown={on((square, event: KeyboardEvent) => press(event, square, props))}
      >
        {range(size).map((row) => (
          <div key={row} role="row">
            {cells.slice(row * size, (row + 1) * size)}
          </div>
        ))}
      </div>
      <p id={help} hidden>
        {scene.played ? text.play.keys : text.boardKeys}
      </p>
    </>
  );
}
