import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** It grows with what is typed, up to this many characters. */
  widest?: number;
  onEnter: (typed: string) => void;
}

/** A number that can be typed over. Enter, or leaving the field, hands in the new one. */
export function NumberField({ label, value, widest, onEnter }: Props): VNode {
  const [draft, setDraft] = useState<string>();
  // After Enter the number is done with, so the arrows are the page's and leave it selected.
  const [entered, setEntered] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  // Until the reader types, the whole number is selected, so that a new one replaces it.
  const select = (): void => {
    if (draft === undefined && document.activeElement === field.current) field.current?.select();
  };
  useLayoutEffect(select, [draft, value]);
  const press = (event: MouseEvent): void => {
    setEntered(false);
    if (draft !== undefined) return;
    // Or the click would put a caret in the number.
    event.preventDefault();
    field.current?.focus();
    select();
  };
  const commit = (): void => {
    setDraft(undefined);
    if (draft !== undefined) onEnter(draft);
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key === "Enter") commit();
    if (entered && event.key.startsWith("Arrow")) event.preventDefault();
    else setEntered(event.key === "Enter");
  };
  const text = draft ?? value;
  return (
    <input
      aria-label={label}
      title={label}
      inputMode="numeric"
      value={text}
      style={widest ? { width: `${Math.min(Math.max(text.length, 2), widest) + 0.5}ch` } : {}}
      ref={field}
      data-typing={draft}
      data-entered={entered || undefined}
      onFocus={select}
      onMouseDown={press}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onKeyDown={key}
      onBlur={() => {
        setEntered(false);
        commit();
      }}
    />
  );
}
