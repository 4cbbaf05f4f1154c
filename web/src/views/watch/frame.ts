// One moment of the search, on the board and in words.

import type { Address } from "../../address";
import { nameOf, same } from "../../board/model";
import type { Scene } from "../../board/scene";
import { type Frame, type Square, fileName } from "../../engine/ferz";
import type { Text } from "../../text";
import { conflictOf } from "../reason";
import { isLocal } from "./settings";

export function sceneOf(frame: Frame, { method, by }: Address): Scene {
  const { event, placed, rejected, marks } = frame;
  if (event?.event === "solution") return { placed, solved: true };
  const { crosses, numbers, rings, totals, lines } = marks;
  if (method === "backtracking") return { placed, rejected, ...focusOf(frame, by) };
  if (!isLocal(method)) return { placed, rejected: lines, crosses, totals, ...focusOf(frame, by) };
  if (!event) return {};
  if (event.event === "refuse") {
    // The library's cross on the refused square would be drawn twice.
    const square = [event.row, event.column] as const;
    const others = crosses.filter((it) => !same(it, square));
    return { placed, crosses: others, current: event.from, rejected: [[square, event.from]] };
  }
  const vacated = "from" in event ? event.from : undefined;
  return { placed, crosses, numbers, rings, vacated, ...focusOf(frame, by) };
}

/** The square or the line that the latest step is about. */
function focusOf({ event, placed }: Frame, by: Address["by"]): Scene {
  switch (event?.event) {
    case "dead_end":
      return { deadEnd: event };
    case "choose":
      return { chosen: event };
    case "cross_out":
      return { current: event.by };
    case "remove":
      return { leaving: [event.row, event.column] };
    case "place":
    case "move":
      return { current: [event.row, event.column] };
    case "attacked":
    case "blocked": {
      const [current, line] = [[event.row, event.column], by === "rows" ? 0 : 1] as const;
      return { current, sliding: placed.at(-1)?.[line] === current[line] };
    }
    default:
      return {};
  }
}

function solved(columns: readonly number[], text: Text): string {
  const queens = columns.map((column, row): Square => [row, column]).sort((a, b) => a[1] - b[1]);
  const squares = queens.map((queen) => nameOf(queen, columns.length)).join(" ");
  return `${text.watch.solved(squares)} [${columns.join(", ")}] ${text.listMeans}`;
}

function opening({ puzzle }: Address, text: Text): string {
  if (puzzle.queens.length === puzzle.size) return text.play.allSafe;
  return text.watch.begin(puzzle.size);
}

/** A local search that is stuck has proved nothing, and one that is solved has not found all. */
function closing({ effort: { ending, method, solutions }, solvable }: Frame, text: Text): string {
  if (ending === "stuck")
    return text.methods.gaveUp[solvable === null ? "unknown" : solvable ? "solvable" : "hopeless"];
  return isLocal(method) && ending === "solved" ? "" : text.watch.end(solutions);
}

export function sentenceOf(frame: Frame | undefined, address: Address, text: Text): string {
  const { size } = address.puzzle;
  if (!frame?.event) return conflictOf(address.puzzle, text) ?? opening(address, text);
  const { event } = frame;
  const step =
    event.event === "solution"
      ? solved(event.solution, text)
      : text.watch.sentence(event, {
          english: frame.sentence ?? "",
          square: (row, column) => nameOf([row, column], size),
          file: fileName,
          byRows: address.by === "rows",
          rank: (row) => size - row,
        });
  return frame.step === frame.length ? `${step} ${closing(frame, text)}`.trim() : step;
}

/** The kind of step, which gives its sentence a colour. */
export function toneOf(frame?: Frame): string | undefined {
  const event = frame?.event;
  return event?.event === "move" && (event.gain ?? 0) < 0 ? "worse" : event?.event;
}
