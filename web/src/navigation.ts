// Keeps the page and the browser's history in step.

import { useLayoutEffect, useState } from "preact/hooks";

import { type Address, format, parse } from "./address";
import { reasonOf } from "./engine/ferz";
import type { Message } from "./ui/notice";

/** Browsers refuse a flood of changes to the address. */
const WRITE_DELAY_MS = 350;

interface State {
  address: Address;
  message?: Message;
}

interface Actions {
  /** A change that the browser's Back button undoes. A new board starts at step 0. */
  go: (change: Partial<Address>) => void;
  /** A change of step, which leaves no history. */
  setStep: (step: number) => void;
  /** Shows a message until the next `go`, or takes it down. */
  tell: (message?: Message) => void;
}

export type Navigation = State & Actions;

function read(): State {
  try {
    return { address: parse(location.hash) };
  } catch (error) {
    return { address: parse(""), message: { title: "badAddress", reason: reasonOf(error) } };
  }
}

function steer(state: State, show: (state: State) => void): Actions & { follow: () => void } {
  let timer: number | undefined;
  const set = (next: State): void => show((state = next));
  const write = (): void => {
    if (timer !== undefined) history.replaceState(null, "", format(state.address));
    timer = undefined;
  };
  return {
    go(change) {
      write();
      set({ address: { ...state.address, ...(change.puzzle && { step: 0 }), ...change } });
      history.pushState(null, "", format(state.address));
    },
    setStep(step) {
      set({ ...state, address: { ...state.address, step } });
      timer ??= window.setTimeout(write, WRITE_DELAY_MS);
    },
    tell: (message) => set({ ...state, message }),
    follow() {
      timer = undefined;
      set(read());
    },
  };
}

export function useNavigation(): Navigation {
  const [state, setState] = useState(read);
  const [actions] = useState(() => steer(state, setState));
  useLayoutEffect(() => {
    addEventListener("popstate", actions.follow);
    return () => removeEventListener("popstate", actions.follow);
  }, [actions]);
  return { ...state, ...actions };
}
