// The address is the page's state: #view=watch&n=8&queens=b4,d5&step=17

import { MAX_SIZE, emptyPuzzle, excessOf, nameOf } from "./board/model";
import { type Puzzle, type Square, parseSize, parseSquare, validate } from "./engine/ferz";
import { type Field, Link, flag, oneOf, whole } from "./link";
import { WATCH_FIELDS } from "./views/watch/fields";

export const VIEWS = ["watch", "play", "solutions", "count"] as const;
export type View = (typeof VIEWS)[number];

const VIEW = oneOf(VIEWS, "watch");

/** The fields that follow the puzzle, in order. */
const SETTINGS = {
  ...WATCH_FIELDS,
  figures: flag(true),
  unique: flag(false),
  solution: whole(1),
  image: whole(1, 8),
  step: whole(0),
};

type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["usual"] };
export type Address = Settings & { view: View; puzzle: Puzzle };

/** Reads a size that the page takes, such as `8` or `1e3`, or throws. */
export function sizeOf(text: string): number {
  const size = parseSize(text);
  if (size < 1 || size > MAX_SIZE) throw new RangeError(text);
  return size;
}

function puzzleOf(link: Link): Puzzle {
  const empty = emptyPuzzle(link.one("n", { usual: 8, read: sizeOf }));
  const square = (name: string): Square => parseSquare(name, empty.size);
  const diagonal = whole(0, 2 * empty.size - 2).read;
  const puzzle = validate({
    size: empty.size,
    queens: link.list("queens", square),
    blocks: link.list("blocks", square),
    rising: link.list("rising", diagonal),
    falling: link.list("falling", diagonal),
  });
  if (!excessOf(puzzle)) return puzzle;
  link.ignored.push("queens=…", "blocks=…");
  return { ...puzzle, queens: [], blocks: [] };
}

export function parse(hash: string): { address: Address; ignored: string[] } {
  const link = new Link(hash);
  const [view, puzzle] = [link.one("view", VIEW), puzzleOf(link)];
  const fields = Object.entries<Field<unknown>>(SETTINGS);
  const settings = Object.fromEntries(fields.map(([key, field]) => [key, link.one(key, field)]));
  return { address: { view, puzzle, ...(settings as Settings) }, ignored: link.finish() };
}

/** The puzzle's part of the address. Equal puzzles give equal texts. */
export function spell({ size, queens, blocks, rising, falling }: Puzzle): string {
  const names = (list: readonly Square[]): string[] => list.map((it) => nameOf(it, size));
  const lists = { n: [size], queens: names(queens), blocks: names(blocks), rising, falling };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return filled.map(([key, list]) => `${key}=${list.join()}`).join("&");
}

export function format(address: Address): string {
  const keys = Object.keys(SETTINGS) as (keyof Settings)[];
  const settings = keys
    .filter((key) => address[key] !== SETTINGS[key].usual)
    .map((key) => `&${key}=${typeof address[key] === "boolean" ? +address[key] : address[key]}`);
  return `#view=${address.view}&${spell(address.puzzle)}${settings.join("")}`;
}
