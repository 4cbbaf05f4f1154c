// All that is known of a puzzle that is being played.

import { useMemo, useState } from "preact/hooks";

import type { Address } from "../../address";
import { type Board, NO_MOVES, standing } from "../../board/moves";
import { type Advice, type Puzzle, conflict } from "../../engine/ferz";
import { type Outcome, useJob } from "../../engine/use-job";
import { advise, stands } from "./hint";
import { useClock } from "./record";
import { type Findings, study } from "./study";

export type Found = Partial<Findings> & Outcome;

export interface GameState {
  /** It is played against the clock, with nothing on show that gives the answer away. */
  isTimed: boolean;
  /** The puzzle with the player's queens. */
  whole: Puzzle;
  solved: boolean;
  seconds: number;
  found: Found;
  /** A hint lasts until it is carried out, or another move is made. */
  hint: Outcome & { isAsked: boolean; advice?: Advice; ask: () => void };
}

export function useGame(address: Address): GameState {
  const { puzzle, moves, figures } = address;
  const isTimed = puzzle.rules === "regions" || !figures;
  const whole = useMemo(() => standing(puzzle, moves.placed), [puzzle, moves.placed]);
  const solved = whole.queens.length === puzzle.size && conflict(whole).length === 0;
  const found = useJob(study, puzzle, (isTimed ? NO_MOVES : moves).placed, isTimed);
  const seconds = useClock(puzzle, moves, !isTimed ? "off" : solved ? "solved" : "playing");
  const [asked, ask] = useState<Board>();
  const hinting = useJob(advise, asked?.puzzle === puzzle ? asked : undefined);
  const isAsked = asked?.puzzle === puzzle && stands(hinting.advice, asked.moves, moves);
  const hint = {
    ...hinting,
    isAsked,
    advice: isAsked ? hinting.advice : undefined,
    ask: () => ask(address),
  };
  return { isTimed, whole, solved, seconds, found, hint };
}
