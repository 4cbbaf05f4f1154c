// One moment of the search, on the board and in words.

import type { Address } from "../../address";
import { nameOf } from "../../board/model";
import type { Scene } from "../../board/scene";
import { type Puzzle, type Frame, fileName } from "../../engine/ferz";
import type { Text } from "../../text";
import { conflictOf } from "../answer";

export function sceneOf({ event, placed, rejected }: Frame, by: Address["by"]): Scene {
  if (!event) return {};
  if (event.event === "solution") return { placed, solved: true };
  if (event.event === "dead_end") return { placed, rejected, deadEnd: event };
  const square = [event.row, event.column] as const;
  if (event.event === "remove") return { placed, rejected, leaving: square };
  const passedOver = event.event === "attacked" || event.event === "blocked";
  const line = by === "rows" ? 0 : 1;
  const sliding = passedOver && placed.at(-1)?.[line] === square[line];
  return { placed, rejected, current: square, sliding };
}

export function sentenceOf(frame: Frame | undefined, puzzle: Puzzle, text: Text): string {
  const { size } = puzzle;
  if (!frame?.event) {
    const full = puzzle.queens.length === size;
    return conflictOf(puzzle, text) ?? (full ? text.play.allSafe : text.watch.begin(size));
  }
  const step = text.watch.sentence(frame.event, {
    english: frame.sentence ?? "",
    square: (row, column) => nameOf([row, column], size),
    file: fileName,
    rank: (row) => size - row,
  });
  return frame.step === frame.length ? `${step} ${text.watch.end(frame.tally.solutions)}` : step;
}
