// What is kept of each puzzle that has been played, and the clock that runs on it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { spell } from "../../address";
import { type Moves, NO_MOVES } from "../../board/moves";
import type { Puzzle } from "../../engine/ferz";
import { Shelf } from "../../storage";

interface Played {
  seconds: number;
  moves: Moves;
  /** Its time is then final, until the board is cleared for another go. */
  wasSolved?: boolean;
}

const games = new Shelf<Played>("games");

export function playedOn(puzzle: Puzzle): Played {
  return games.get(spell(puzzle)) ?? { seconds: 0, moves: NO_MOVES };
}

/** The whole seconds spent on a puzzle. They pass only while it is being played, and in sight. */
export function useClock(
  puzzle: Puzzle,
  moves: Moves,
  state: "off" | "playing" | "solved",
): number {
  const board = useMemo(() => spell(puzzle), [puzzle]);
  const played = useMemo(() => playedOn(puzzle), [puzzle]);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (state === "off") return;
    // An empty board, as a friend's link has, rubs out none of the moves that are kept.
    const hasMoves = moves.placed.length + moves.crosses.length > 0;
    if (hasMoves)
      Object.assign(played, { moves, wasSolved: played.wasSolved === true || state === "solved" });
    else if (played.wasSolved) Object.assign(played, { seconds: 0, wasSolved: false });
    let [since, isInSight] = [performance.now(), !document.hidden];
    const tick = (): void => {
      const now = performance.now();
      if (isInSight && state === "playing" && !played.wasSolved)
        played.seconds += (now - since) / 1000;
      [since, isInSight] = [now, !document.hidden];
      if (hasMoves) games.set(board, played);
      redraw({});
    };
    tick();
    const timer = state === "playing" ? setInterval(tick, 500) : undefined;
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
      tick();
    };
  }, [board, played, moves, state]);
  return Math.floor(played.seconds);
}

/** 7:05, or 1:07:05. */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
