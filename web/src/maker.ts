// New puzzles, made in a worker. Any view can ask for one, by a change of size.

import { useLayoutEffect, useState } from "preact/hooks";

import { emptyPuzzle } from "./board/model";
import { NO_MOVES } from "./board/moves";
import type { Level, Puzzle, Rules } from "./engine/ferz";
import { Job } from "./engine/job";
import type { Steered } from "./navigation";
import { messageOf } from "./ui/notice";
import { playedOn } from "./views/play/record";

/** The sizes in which the library makes region puzzles. */
export const REGION_SIZES = { least: 5, most: 15 };
/** A smaller board has no solution, or nothing to place. */
const LEAST_SIZE = 4;
const PATIENCE_SECONDS = 30;

/** From Sunday. They grow harder through the week, as in a newspaper. */
const WEEK = [
  [10, "hard"],
  [7, "easy"],
  [8, "easy"],
  [8, "medium"],
  [9, "medium"],
  [8, "hard"],
  [9, "hard"],
] as const;

export interface Order {
  size: number;
  rules: Rules;
  level: Level;
  /** Its date, if it is the puzzle of a day. */
  day?: string;
}

export interface Maker {
  /** What is being made. */
  ordered?: Order;
  order: (order?: Order) => void;
}

/** The day is Greenwich's, so that everyone has the same puzzle at the same moment. */
export function todaysOrder(): Order {
  const now = new Date();
  const [size, level] = WEEK[now.getUTCDay()] ?? WEEK[0];
  return { size, rules: "regions", level, day: now.toISOString().slice(0, 10) };
}

/** It takes the nearest size that has such a puzzle. */
async function make(job: Job, { size, rules, level, day }: Order): Promise<Puzzle> {
  const engine = await job.engine();
  if (rules === "regions") size = Math.min(Math.max(size, REGION_SIZES.least), REGION_SIZES.most);
  else size = Math.max(size, LEAST_SIZE);
  while (rules !== "regions" && !(await engine.solve(emptyPuzzle(size, rules))).solution[0]) size++;
  const seed = day ? Number(day.replaceAll("-", "")) : Math.random() * 2 ** 32;
  return engine.generate(size, rules, level, seed);
}

export function useMaker({ address, go, tell }: Steered): Maker {
  const [ordered, order] = useState<Order>();
  useLayoutEffect(() => {
    if (!ordered) return;
    const { rules, level, day = "" } = ordered;
    const job = new Job();
    const set = (puzzle: Puzzle | null): void => {
      if (!puzzle) return tell({ title: "notMade" });
      const moves = day ? playedOn(puzzle).moves : NO_MOVES;
      // The figures would give the answer away. Regions never have them.
      go({
        puzzle,
        moves,
        paint: [],
        day,
        ...(rules === "regions" ? { level } : { figures: false }),
      });
    };
    void job
      .within(PATIENCE_SECONDS, make(job, ordered))
      .then(set, (error: unknown) => tell(messageOf(error)))
      .finally(() => order(undefined));
    return () => job.stop();
  }, [ordered, go, tell]);
  // Whoever changes the board meanwhile no longer wants it.
  useLayoutEffect(() => order(undefined), [address.puzzle, address.moves]);
  return { ordered, order };
}
