// What is kept of each puzzle that has been played, and the clock that runs on it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { spell } from "../../address";
import { type Moves, NO_MOVES } from "../../board/moves";
import type { Puzzle } from "../../engine/ferz";
import { Shelf } from "../../storage";

interface Played {
  seconds: number;
  moves: Moves;
}

const games = new Shelf<Played>("games");

export function playedOn(puzzle: Puzzle): Played {
  return games.get(spell(puzzle)) ?? { seconds: 0, moves: NO_MOVES };
}

/** The whole seconds spent on a puzzle. They pass only while it is `running` and in sight. */
export function useClock(puzzle: Puzzle, moves: Moves, running: boolean): number {
  const board = useMemo(() => spell(puzzle), [puzzle]);
  const clock = useMemo(() => ({ seconds: games.get(board)?.seconds ?? 0 }), [board]);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    let [since, counts] = [performance.now(), running && !document.hidden];
    const tick = (): void => {
      const now = performance.now();
      if (counts) clock.seconds += (now - since) / 1000;
      [since, counts] = [now, running && !document.hidden];
      // A puzzle that was only looked at takes no other's place on the shelf.
      if (moves.placed[0] ?? moves.crosses[0] ?? games.get(board))
        games.set(board, { ...clock, moves });
      redraw({});
    };
    tick();
    const timer = running ? setInterval(tick, 500) : undefined;
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
      tick();
    };
  }, [board, clock, moves, running]);
  return Math.floor(clock.seconds);
}

/** 7:05, or 1:07:05. */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
