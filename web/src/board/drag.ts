// Taps and drags on the grid, by mouse, finger or pen.

import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import type { Square } from "../engine/ferz";
import { range, same } from "./model";
import type { Scene } from "./scene";

/** A thumb that wobbles by less than this part of a square has tapped, even across an edge. */
const WOBBLE = 0.35;
/** A click this soon after a release is the browser's echo of it. */
const ECHO_MS = 500;

/** In squares, down and across. */
type Point = readonly [number, number];
type Pointing = TargetedPointerEvent<HTMLElement>;

interface Drag {
  pointer: number;
  last: Point;
  squares: Square[];
}

interface Handlers {
  onPointerDown: (event: Pointing) => void;
  onPointerMove: (event: Pointing) => void;
  onPointerUp: (event: Pointing) => void;
  onPointerCancel: () => void;
}

/** The squares on a straight way. A quick hand crosses several between two events. */
function squaresAlong(from: Point, to: Point, size: number): Square[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.ceil(2 * Math.hypot(down, across));
  const at = (part: number): Square => [
    Math.floor(from[0] + down * part),
    Math.floor(from[1] + across * part),
  ];
  return range(steps)
    .map((step) => at((step + 1) / steps))
    .filter((square) => square.every((it) => it >= 0 && it < size));
}

/** Where the scene takes drags it takes taps here too, since a wobbly one makes no click. */
export function useDrag(
  size: number,
  { onUse, onDrag }: Scene,
): [handlers: Handlers, isEcho: (click: MouseEvent) => boolean] {
  const drag = useRef<Drag>(undefined);
  const released = useRef(-Infinity);
  const pointOf = ({ clientX, clientY, currentTarget }: Pointing): Point => {
    const { top, left, width } = currentTarget.getBoundingClientRect();
    return [((clientY - top) * size) / width, ((clientX - left) * size) / width];
  };
  const end = (): Square[] => {
    const squares = drag.current?.squares ?? [];
    drag.current = undefined;
    if (squares.length > 1) onDrag?.(squares, "ended");
    return squares;
  };
  const handlers: Handlers = {
    onPointerDown(event) {
      if (!onDrag || event.button !== 0 || !event.isPrimary) return;
      const last = pointOf(event);
      const line = (at: number): number => Math.min(Math.max(Math.floor(at), 0), size - 1);
      drag.current = { pointer: event.pointerId, last, squares: [[line(last[0]), line(last[1])]] };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!drag.current || drag.current.pointer !== event.pointerId) return;
      const [{ last, squares }, point] = [drag.current, pointOf(event)];
      if (squares.length === 1 && Math.hypot(point[0] - last[0], point[1] - last[1]) < WOBBLE)
        return;
      const before = squares.length;
      for (const square of squaresAlong(last, point, size)) {
        if (!squares.some((it) => same(it, square))) squares.push(square);
      }
      if (squares.length > 1) drag.current.last = point;
      if (squares.length > before) onDrag?.([...squares], "going");
    },
    onPointerUp(event) {
      if (drag.current?.pointer !== event.pointerId) return;
      released.current = event.timeStamp;
      const [first, second] = end();
      if (first && !second) onUse?.(first);
    },
    onPointerCancel: () => void end(),
  };
  return [handlers, (click) => click.timeStamp - released.current < ECHO_MS];
}
