// Counts outlive the Count view: one goes on behind other views, and waits behind other boards.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { spell } from "../../address";
import type { Puzzle } from "../../engine/ferz";
import { Counting } from "./counting";

export const MAX_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 16);

/** The counts that have begun, by board. */
const kept = new Map<string, Counting>();
let workers = MAX_WORKERS;

/** The count of the board on show. It begins, or goes on, once it is `wanted`. */
export function useCounting(puzzle: Puzzle, wanted: boolean): Counting {
  const board = useMemo(() => spell(puzzle), [puzzle]);
  // eslint-disable-next-line hooks/exhaustive-deps -- an equal puzzle has the same count
  const counting = useMemo(() => kept.get(board) ?? new Counting(puzzle), [board]);
  useLayoutEffect(() => {
    counting.employ(workers);
    return () => {
      workers = counting.workers;
      counting.stop("waiting");
      if (counting.seconds > 0) kept.set(board, counting);
    };
  }, [board, counting]);
  useLayoutEffect(() => {
    if (wanted && counting.phase === "waiting") counting.start();
  }, [counting, wanted]);
  return counting;
}

/** Draws the component again whenever the count moves on. */
export function useProgress(counting: Counting): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listen = (): void => redraw({});
    counting.addEventListener("change", listen);
    return () => counting.removeEventListener("change", listen);
  }, [counting]);
}
