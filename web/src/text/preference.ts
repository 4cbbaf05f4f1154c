import { LANGUAGES, type Language } from ".";
import { recall } from "../storage";

/** The reader's own choice, or the first of the browser's languages that the page speaks. */
export function preferredLanguage(): Language {
  const spoken = (tag: string): Language[] => LANGUAGES.filter((it) => it === tag.split("-")[0]);
  return [recall("language"), ...navigator.languages].flatMap(spoken)[0] ?? "en";
}
