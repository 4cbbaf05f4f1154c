import { LANGUAGES, type Language } from ".";

const KEY = "ferz-language";

function remembered(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function rememberLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // Where storage is forbidden, the choice lasts until the page is closed.
  }
}

/** The reader's own choice, or the first of the browser's languages that the page speaks. */
export function preferredLanguage(): Language {
  const spoken = (tag: string): Language[] => LANGUAGES.filter((it) => it === tag.split("-")[0]);
  return [remembered(), ...navigator.languages].flatMap(spoken)[0] ?? "en";
}
