// What the address holds of a lesson.

import { type Field, decimal, flag, oneOf, whole } from "../../link";

export const METHODS = [
  "backtracking",
  "forward-checking",
  "fewest-squares",
  "min-conflicts",
  "hill-climbing",
  "annealing",
  "genetic",
] as const;

/** In steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 100, 1000];

/** A list between commas. It is kept as text, so that equal lists are equal. */
const LIST: Field<string> = {
  usual: "",
  read: (text) => text.replace(/^\[/, "").split(/, ?/).map(whole(0).read).join(),
};

export const WATCH_FIELDS = {
  method: oneOf(METHODS, "backtracking"),
  by: oneOf(["columns", "rows"] as const, "columns"),
  squares: flag(false),
  seed: whole(0),
  sideways: whole(0, 1000),
  start: LIST,
  temperature: decimal(1, 0.01, 1000),
  cooling: decimal(0.997, 0.5, 0.9999),
  population: { ...whole(2, 100), usual: 20 },
  mutation: decimal(0.8, 0, 1),
  speed: oneOf(SPEEDS, 2),
};
