// The boards that Undo and Redo lead to.

import { spell } from "./address";
import type { Puzzle } from "./engine/ferz";

const MOST_UNDONE = 1000;

/** The nearest board is the last of each list. */
export interface Edits {
  past: readonly Puzzle[];
  future: readonly Puzzle[];
}

/** A new board, after which there is nothing to redo. */
export function edited({ past }: Edits, from: Puzzle): Edits {
  return { past: [...past, from].slice(-MOST_UNDONE), future: [] };
}

export function undone({ past, future }: Edits, from: Puzzle): Edits {
  return { past: past.slice(0, -1), future: [...future, from] };
}

export function redone({ past, future }: Edits, from: Puzzle): Edits {
  return { past: [...past, from], future: future.slice(0, -1) };
}

/** The browser's Back and Forward count as Undo and Redo when they lead to the same boards. */
export function travelled(edits: Edits, from: Puzzle, to: Puzzle): Edits {
  const leadsThere = (list: readonly Puzzle[]): boolean =>
    list.slice(-1).some((it) => spell(it) === spell(to));
  if (leadsThere(edits.past)) return undone(edits, from);
  return (leadsThere(edits.future) ? redone : edited)(edits, from);
}
