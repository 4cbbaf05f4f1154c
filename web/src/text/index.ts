import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { type Text, en } from "./en";
import { ru } from "./ru";
import { zh } from "./zh";

export type { Text };
export const TEXTS = { en, zh, ru };
export type Language = keyof typeof TEXTS;
export const LANGUAGES = Object.keys(TEXTS) as Language[];

export const TextContext = createContext(en);

export function useText(): Text {
  return useContext(TextContext);
}
