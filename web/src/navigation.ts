// Keeps the page and the browser's history in step.

import { useLayoutEffect, useState } from "preact/hooks";

import { type Address, format, parse, spell } from "./address";
import { type Edits, edited, redone, travelled, undone } from "./edits";
import type { Puzzle } from "./engine/ferz";
import type { Message } from "./ui/notice";

/** Browsers refuse a flood of changes to the address. */
const WRITE_INTERVAL_MS = 350;

/** The places in a search and in a gallery, which mean nothing on another board. */
const BEGINNING = { step: 0, solution: 1, image: 1 };

interface State {
  address: Address;
  edits: Edits;
  message?: Message;
}

interface Actions {
  /** A change that the browser's Back button undoes. */
  go: (change: Partial<Address>) => void;
  /** A change that leaves no history, such as a step or a speed. */
  amend: (change: Partial<Omit<Address, "puzzle">>) => void;
  undo: () => void;
  redo: () => void;
  /** Shows a message until the next `go`, or takes it down. */
  tell: (message?: Message) => void;
}

export type Navigation = State & Actions;

/** The browser's address, which is then rewritten without what could not be read. */
function read(): Omit<State, "edits"> {
  const { address, ignored } = parse(location.hash);
  if (ignored.length === 0) return { address };
  history.replaceState(null, "", format(address));
  const brief = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
  const reason = ignored.slice(0, 3).map(brief).join(", ") + (ignored.length > 3 ? ", …" : "");
  return { address, message: { title: "badAddress", reason } };
}

class Steering implements Actions {
  #timer?: number;
  #unwritten = false;

  constructor(
    private state: State,
    private readonly show: (state: State) => void,
  ) {}

  go = (change: Partial<Address>): void => {
    const { address, edits } = this.state;
    this.#push(change, change.puzzle ? edited(edits, address.puzzle) : edits);
  };

  amend = (change: Partial<Address>): void => {
    this.#set({ ...this.state, address: { ...this.state.address, ...change } });
    this.#unwritten = true;
    if (this.#timer === undefined) this.#writeAndRest();
  };

  undo = (): void => this.#revisit(this.state.edits.past, undone);

  redo = (): void => this.#revisit(this.state.edits.future, redone);

  tell = (message?: Message): void => this.#set({ ...this.state, message });

  /** The reader has changed the address, or gone back or forward. */
  follow = (): void => {
    this.#unwritten = false;
    const [{ edits, address: before }, { address, message }] = [this.state, read()];
    // The same board stays the same object, so that work on it goes on.
    if (spell(address.puzzle) === spell(before.puzzle)) {
      this.#set({ address: { ...address, puzzle: before.puzzle }, edits, message });
    } else {
      this.#set({ address, edits: travelled(edits, before.puzzle, address.puzzle), message });
    }
  };

  #revisit(boards: readonly Puzzle[], move: typeof undone): void {
    const puzzle = boards.at(-1);
    if (puzzle) this.#push({ puzzle }, move(this.state.edits, this.state.address.puzzle));
  }

  #push(change: Partial<Address>, edits: Edits): void {
    this.#write();
    const address = { ...this.state.address, ...(change.puzzle && BEGINNING), ...change };
    this.#set({ address, edits });
    history.pushState(null, "", format(address));
  }

  #writeAndRest = (): void => {
    this.#timer = this.#unwritten
      ? window.setTimeout(this.#writeAndRest, WRITE_INTERVAL_MS)
      : undefined;
    this.#write();
  };

  #write(): void {
    if (this.#unwritten) history.replaceState(null, "", format(this.state.address));
    this.#unwritten = false;
  }

  #set(state: State): void {
    this.show((this.state = state));
  }
}

export function useNavigation(): Navigation {
  const [state, setState] = useState<State>(() => ({ ...read(), edits: { past: [], future: [] } }));
  const [{ go, amend, undo, redo, tell, follow }] = useState(() => new Steering(state, setState));
  useLayoutEffect(() => {
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [follow]);
  return { ...state, go, amend, undo, redo, tell };
}
