// A noun in the form that a number asks for.

import { type Amount, formats, pluralOf } from "./locale";

interface Grammar<Forms> {
  noun: (n: Amount, forms: Forms) => string;
  /** The number and its noun. */
  some: (n: Amount, forms: Forms) => string;
}

function grammar<Forms>(locale: string, noun: Grammar<Forms>["noun"]): Grammar<Forms> {
  const { number } = formats(locale);
  return { noun, some: (n, forms) => `${number(n)} ${noun(n, forms)}` };
}

export const english = grammar<string>("en", (n, word) =>
  pluralOf("en", n) === "one" ? word : `${word}s`,
);

export type RussianForms = readonly [one: string, few: string, many: string];

export const russian = grammar<RussianForms>("ru", (n, [one, few, many]) => {
  const plural = pluralOf("ru", n);
  return plural === "one" ? one : plural === "few" ? few : many;
});

export const SOLUTIONS_IN_RUSSIAN: RussianForms = ["решение", "решения", "решений"];
