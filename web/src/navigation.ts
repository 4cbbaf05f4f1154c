// Keeps the page and the browser's history in step.

import { useLayoutEffect, useState } from "preact/hooks";

import { type Address, format, parse, spell, spellBoard } from "./address";
import { type Board, NO_MOVES } from "./board/moves";
import { type Edits, edited, redone, travelled, undone } from "./edits";
import { type Maker, useMaker } from "./maker";
import { recall, remember } from "./storage";
import type { Message } from "./ui/notice";

/** Browsers refuse a flood of changes to the address. */
const WRITE_INTERVAL_MS = 350;

/** The places in a search and in a gallery, which mean nothing on another board. */
const BEGINNING = { step: 0, solution: 1, image: 1 };

/** What belongs to one puzzle. */
const UNPLAYED = { moves: NO_MOVES, paint: [], day: "", figures: true };

interface State {
  address: Address;
  edits: Edits;
  message?: Message;
}

interface Actions {
  /** A change that the browser's Back button undoes. Another puzzle starts unplayed. */
  go: (change: Partial<Address>) => void;
  /** A change that leaves no history, such as a step or a speed. */
  amend: (change: Partial<Omit<Address, keyof Board>>) => void;
  undo: () => void;
  redo: () => void;
  /** Shows a message until the next `go`, or takes it down. */
  tell: (message?: Message) => void;
}

export type Steered = State & Actions;
export type Navigation = Steered & Maker;

function write(address: Address, how: "pushState" | "replaceState"): void {
  history[how](null, "", format(address));
  remember("address", location.hash);
}

/** Names what could not be read of a link, if anything. */
export function complaintOf(ignored: string[]): Message | undefined {
  const brief = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
  const reason = ignored.slice(0, 3).map(brief).join(", ") + (ignored.length > 3 ? ", …" : "");
  return reason ? { title: "badAddress", reason } : undefined;
}

/** The browser's address, which is then rewritten without what could not be read. */
function read(): Omit<State, "edits"> {
  // An installed page is closed without warning, and has no tab to bring its address back.
  const resumes = !location.hash && matchMedia("(display-mode: standalone)").matches;
  const { address, ignored } = parse(resumes ? recall("address") : location.hash);
  if (resumes || ignored.length > 0) write(address, "replaceState");
  return { address, message: complaintOf(ignored) };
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
    const isNew = change.puzzle !== undefined && change.puzzle !== address.puzzle;
    const next = { ...(isNew && UNPLAYED), ...change };
    if (spellBoard({ ...address, ...next }) === spellBoard(address)) this.#push(change, edits);
    else this.#push({ ...BEGINNING, ...next }, edited(edits, address));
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
    // The same board stays the same objects, so that work on it goes on.
    if (spell(address.puzzle) === spell(before.puzzle)) address.puzzle = before.puzzle;
    if (spellBoard(address) === spellBoard(before)) {
      this.#set({ address: { ...address, moves: before.moves }, edits, message });
    } else {
      this.#set({ address, edits: travelled(edits, before, address), message });
    }
  };

  #revisit(boards: readonly Address[], move: typeof undone): void {
    const then = boards.at(-1);
    if (!then) return;
    const { puzzle, moves, paint, day, figures } = then;
    const { edits, address } = this.state;
    // Whether a puzzle hides its figures comes back with it.
    const board = { puzzle, moves, paint, day, ...(puzzle !== address.puzzle && { figures }) };
    this.#push({ ...BEGINNING, ...board }, move(edits, address));
  }

  #push(change: Partial<Address>, edits: Edits): void {
    this.#write();
    const address = { ...this.state.address, ...change };
    this.#set({ address, edits });
    write(address, "pushState");
  }

  #writeAndRest = (): void => {
    this.#timer = this.#unwritten
      ? window.setTimeout(this.#writeAndRest, WRITE_INTERVAL_MS)
      : undefined;
    this.#write();
  };

  #write(): void {
    if (this.#unwritten) write(this.state.address, "replaceState");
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
  const steered = { ...state, go, amend, undo, redo, tell };
  return { ...steered, ...useMaker(steered) };
}
