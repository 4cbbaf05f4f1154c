// The address is the page's state: #view=watch&n=8&queens=b4,d5&step=17

import { MAX_SIZE, admitted, emptyPuzzle, nameOf } from "./board/model";
import { type Puzzle, type Square, parseSize, parseSquare, validate } from "./engine/ferz";

export const VIEWS = ["watch", "play", "solutions", "count"] as const;
export type View = (typeof VIEWS)[number];

export interface Address {
  view: View;
  puzzle: Puzzle;
  step: number;
  by: "columns" | "rows";
  squares: boolean;
  unique: boolean;
}

const KEYS = "view n queens blocks rising falling step by squares unique".split(" ");

function quoted(text: string): string {
  return `\`${text.length > 40 ? `${text.slice(0, 40)}...` : text}\``;
}

function oneOf<T extends string>(choices: readonly T[], text: string): T {
  const choice = choices.find((it) => it === text);
  if (choice === undefined) throw new Error(`${quoted(text)} is none of ${choices.join(", ")}`);
  return choice;
}

function whole(text: string): number {
  if (!/^\d{1,15}$/.test(text))
    throw new Error(`${quoted(text)} is not a number of 1 to 15 digits`);
  return Number(text);
}

/** Reads a size, such as `8` or `1e3`. The library's own refusal would give its wider range. */
export function sizeOf(text: string): number {
  try {
    return emptyPuzzle(parseSize(text)).size;
  } catch {
    throw new Error(`${quoted(text)} is not a size from 1 to ${MAX_SIZE}`);
  }
}

export function parse(hash: string): Address {
  const fields = new URLSearchParams(hash.slice(1));
  for (const key of fields.keys()) oneOf(KEYS, key);
  const list = (key: string): string[] =>
    fields
      .getAll(key)
      .flatMap((it) => it.split(/[, ]/))
      .filter(Boolean);
  const flag = (key: string): boolean => oneOf(["0", "1"], fields.get(key) ?? "0") === "1";
  const size = sizeOf(fields.get("n") ?? "8");
  const squares = (key: string): Square[] => list(key).map((name) => parseSquare(name, size));
  return {
    view: oneOf(VIEWS, fields.get("view") ?? "watch"),
    puzzle: admitted(
      validate({
        size,
        queens: squares("queens"),
        blocks: squares("blocks"),
        rising: list("rising").map(whole),
        falling: list("falling").map(whole),
      }),
    ),
    step: whole(fields.get("step") ?? "0"),
    by: oneOf(["columns", "rows"], fields.get("by") ?? "columns"),
    squares: flag("squares"),
    unique: flag("unique"),
  };
}

export function format({ view, puzzle, step, by, squares, unique }: Address): string {
  const names = (list: readonly Square[]): string =>
    list.map((it) => nameOf(it, puzzle.size)).join();
  const fields = {
    view,
    n: puzzle.size,
    queens: names(puzzle.queens),
    blocks: names(puzzle.blocks),
    rising: puzzle.rising.join(),
    falling: puzzle.falling.join(),
    by: by === "rows" ? by : "",
    squares: Number(squares),
    unique: Number(unique),
    step,
  };
  const set = Object.entries(fields).filter(([, value]) => value);
  return `#${set.map(([key, value]) => `${key}=${value}`).join("&")}`;
}
