// What the address holds of a lesson.

import { flag, oneOf, whole } from "../../link";

export const METHODS = [
  "backtracking",
  "forward-checking",
  "fewest-squares",
  "min-conflicts",
  "hill-climbing",
] as const;

/** In steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 100, 1000];

export const WATCH_FIELDS = {
  method: oneOf(METHODS, "backtracking"),
  by: oneOf(["columns", "rows"] as const, "columns"),
  squares: flag(false),
  seed: whole(0),
  sideways: whole(0, 1000),
  speed: oneOf(SPEEDS, 2),
};
