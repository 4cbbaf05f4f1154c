// What Play says of a board.

import type { Address } from "../../address";
import type { Puzzle } from "../../engine/ferz";
import type { Text } from "../../text";
import { isStopped } from "../../ui/job-control";
import { type Words, wordsFor } from "../answer";
import { conflictOf, reasonOf } from "../reason";
import { sentenceOf } from "./hint";
import { clockFace } from "./record";
import type { Found, GameState } from "./use-game";

/** The headline, and beneath it a hint, or else how the board stands. */
export function wordsOf({ puzzle, moves, day }: Address, game: GameState, text: Text): Words {
  const { play } = text;
  const { isTimed, whole, found, hint } = game;
  if (game.solved) return [play.solved, boastOf(game, text) ?? play.allSafe];
  const teaches =
    puzzle.rules === "regions" && !moves.placed[0] && !moves.crosses[0] && found.total;
  const about = [
    day && play.ofDay(text.day(day)),
    uniquenessOf(puzzle, found, text),
    teaches ? play.tapHow : "",
  ].join(" ");
  const [headline, remark] = isTimed
    ? [play.queens(whole.queens.length, puzzle.size), conflictOf(whole, text) ?? about.trim()]
    : waysOf(whole, found, text);
  if (hint.advice) return [headline, sentenceOf(puzzle, hint.advice, text)];
  return [headline, hint.isAsked ? text.searching : remark];
}

/** A board that came solved, as in a link, has no time. */
export function boastOf({ solved, isTimed, seconds }: GameState, text: Text): string | undefined {
  return solved && isTimed && seconds > 0 ? text.play.solvedIn(clockFace(seconds)) : undefined;
}

/** Whether a puzzle's solution is unique. It gives nothing else away. */
export function uniquenessOf(puzzle: Puzzle, found: Found, text: Text): string {
  const { total, level, shortage } = found;
  if (total === 0n) return reasonOf(puzzle, shortage, text) ?? text.noSolution;
  if (total === 1n) return text.play.unique(level ? text.play.levels[level] : undefined);
  if (total) return text.play.notUnique(total);
  if (total === null) return text.tooOpenToCount;
  return isStopped(found) ? text.cancelled : text.counting;
}

/** The ways to finish the board as it stands, or why there is none. */
function waysOf(puzzle: Puzzle, found: Found, text: Text): Words {
  const { play } = text;
  const { total, retreat } = found;
  const conflict = conflictOf(puzzle, text);
  if (conflict === undefined && total !== 0n) {
    return wordsFor(puzzle, { ...found, stopped: isStopped(found) }, text, play.ways);
  }
  const reason = reasonOf(puzzle, found.shortage, text);
  if (retreat?.kind === "remove") {
    const mustGo = play.mustGo(retreat.at_least, retreat.at_least === retreat.queens.length);
    return [play.noWay, conflict ?? `${reason ?? play.stuck} ${mustGo}`];
  }
  if (retreat?.kind !== "impossible") {
    return [play.noWay, reason ?? (retreat === undefined ? play.stuck : play.tooHard)];
  }
  if (!puzzle.queens[0] || found.shortage?.torus) return [play.noWay, reason ?? text.noSolution];
  return [play.noWay, `${reason ?? ""} ${play.hopeless}`.trim()];
}
