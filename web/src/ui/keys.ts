// Keys that work anywhere on the page, unless the focused control has a use for them itself.

import { useLayoutEffect } from "preact/hooks";

/** Whether the focus is where a click left it. Someone who tabs to a control means its own keys. */
let clicked = false;
addEventListener("pointerdown", () => (clicked = true));
addEventListener("keydown", (event) => (clicked &&= event.key !== "Tab"));

/** In lower case. The code serves keyboards that have no Latin letters. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

function useKeydown(press: (event: KeyboardEvent, target: HTMLElement) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { target, altKey } = event;
      if (target instanceof HTMLElement && !altKey && !target.closest("dialog")) {
        press(event, target);
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

function keepsKey(target: HTMLElement, key: string): boolean {
  if (target.matches("input[inputmode]")) return key !== " " && !target.matches("[data-entered]");
  const users = `input, select, [role=grid]${key === " " ? ", button" : ""}`;
  return !clicked && target.closest(users) !== null;
}

export function useKeys(actions: Partial<Record<string, () => void>>): void {
  useKeydown((event, target) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || keepsKey(target, event.key)) return;
    event.preventDefault();
    // Or the control would take the key's release for a click.
    if (clicked) target.blur();
    action();
  });
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On a Mac, Command stands for Ctrl. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useKeydown((event, target) => {
    if (!(event.ctrlKey || event.metaKey) || target.matches("[data-typing]")) return;
    const letter = letterOf(event);
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    (letter === "y" || event.shiftKey ? redo : undo)();
  });
}
