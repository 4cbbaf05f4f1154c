// The library's advice as marks on the board, as a sentence, and as a move.

import { among, nameOf } from "../../board/model";
import { type Board, type Moves, put } from "../../board/moves";
import { regionName, squaresIn } from "../../board/regions";
import type { Scene } from "../../board/scene";
import { type Advice, type Puzzle, type Sets, type Square, fileName } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import type { Text } from "../../text";
import type { Named } from "../../text/locale";

/** A sentence names this many squares or lines. The board marks them all. */
const MOST_NAMED = 4;

export async function advise(job: Job<{ advice: Advice }>, board?: Board): Promise<void> {
  if (!board) return;
  const { puzzle, moves } = board;
  const engine = await job.engine();
  job.report({ advice: await engine.advise(puzzle, moves.placed, moves.crosses) });
  job.stop();
}

/** Whether advice that was asked for `then` still holds: at most some of its crosses are made. */
export function stands(advice: Advice | undefined, then: Moves, now: Moves): boolean {
  if (advice?.kind !== "deduce" || advice.place[0] || now.placed !== then.placed)
    return now === then;
  const [isMade, isMeant] = [among(now.crosses), among([...then.crosses, ...advice.cross])];
  return then.crosses.every(isMade) && now.crosses.every(isMeant) && !advice.cross.every(isMade);
}

/** The board once the advice is taken, if it is a move. */
export function followed(board: Board, advice?: Advice): Board | undefined {
  switch (advice?.kind) {
    case "remove":
      return put(board, advice.queens.slice(0, 1));
    case "uncross":
      return put(board, [advice.square]);
    case "try":
      return put(board, [advice.square], "queen");
    case "deduce":
      return advice.place[0]
        ? put(board, advice.place, "queen")
        : put(board, advice.cross, "cross");
    default:
      return undefined;
  }
}

export function marksOf({ puzzle, moves }: Board, advice?: Advice): Scene {
  if (advice?.kind === "remove") return { wrong: advice.queens[0] };
  if (advice?.kind === "uncross") return { wrong: advice.square };
  if (advice?.kind === "try") return { hint: advice.square, current: advice.square };
  if (advice?.kind !== "deduce") return {};
  const { grounds, place, cross } = advice;
  const isMade = among(moves.crosses);
  const end = grounds.grounds === "leads" ? grounds.end : grounds;
  const reasoning = {
    about: squaresIn(puzzle, end.sets),
    within: "within" in end ? squaresIn(puzzle, end.within) : [],
    toCross: place[0] ? [] : cross.filter((it) => !isMade(it)),
    supposed: grounds.grounds === "leads" ? [grounds.queen, ...grounds.forced] : [],
  };
  return { reasoning, hint: place[0] };
}

export function sentenceOf({ size }: Puzzle, advice: Advice, text: Text): string {
  const { hints } = text.play;
  const few = (names: string[]): string[] =>
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), hints.more(names.length - MOST_NAMED + 1)]
      : names;
  const squares = (...list: Square[]): string =>
    hints.squares(few(list.map((it) => nameOf(it, size))));
  const named = ([kind, numbers]: Sets): Named => {
    const rank = (row: number): string => String(size - row);
    const names = numbers.map((it) =>
      ({ row: rank, column: fileName, region: regionName })[kind](it),
    );
    return { kind, names: few(kind === "row" ? names.reverse() : names) };
  };
  switch (advice.kind) {
    case "remove": {
      const { queens, at_least } = advice;
      const first = squares(...queens.slice(0, 1));
      if (queens.length === 1) return hints.takeThisOff(first);
      return `${text.play.mustGo(at_least, at_least === queens.length)} ${hints.startWith(first)}`;
    }
    case "uncross":
      return hints.uncross(squares(advice.square));
    case "try":
      return hints.tryThis(squares(advice.square));
    case "deduce":
      break;
    default:
      return advice.kind === "impossible" ? text.noSolution : hints.tooHard;
  }
  const [{ grounds }, crossed] = [advice, squares(...advice.cross)];
  switch (grounds.grounds) {
    case "single":
      return hints.single(named(grounds.sets), squares(grounds.queen));
    case "everywhere":
      return hints.everywhere(named(grounds.sets), crossed);
    case "confined":
      return hints.confined(named(grounds.sets), named(grounds.within), crossed);
    case "leads": {
      const { forced, end } = grounds;
      const within = end.grounds === "crowded" ? named(end.within) : undefined;
      return hints.leads(crossed, squares(...forced), named(end.sets), within);
    }
  }
}
