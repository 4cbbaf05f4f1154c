// The boards that Undo and Redo lead to.

import { type Address, spellBoard } from "./address";

const MOST_UNDONE = 1000;

/** The nearest board is the last of each list. */
export interface Edits {
  past: readonly Address[];
  future: readonly Address[];
}

/** A new board, after which there is nothing to redo. */
export function edited({ past }: Edits, from: Address): Edits {
  return { past: [...past, from].slice(-MOST_UNDONE), future: [] };
}

export function undone({ past, future }: Edits, from: Address): Edits {
  return { past: past.slice(0, -1), future: [...future, from] };
}

export function redone({ past, future }: Edits, from: Address): Edits {
  return { past: [...past, from], future: future.slice(0, -1) };
}

/** The browser's Back and Forward count as Undo and Redo when they lead to the same boards. */
export function travelled(edits: Edits, from: Address, to: Address): Edits {
  const leadsThere = (list: readonly Address[]): boolean =>
    list.slice(-1).some((it) => spellBoard(it) === spellBoard(to));
  if (leadsThere(edits.past)) return undone(edits, from);
  return (leadsThere(edits.future) ? redone : edited)(edits, from);
}
