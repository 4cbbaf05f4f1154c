// The address is the page's state: #view=watch&n=8&queens=b4,d5&step=17

import { MAX_SIZE, among, emptyPuzzle, excessOf, nameOf } from "./board/model";
import { type Board, type Moves, unplayed } from "./board/moves";
import { UNPAINTED, readRegions, spellRegions } from "./board/regions";
import { type Puzzle, type Square, parseSize, parseSquare, validate } from "./engine/ferz";
import { type Field, Link, flag, oneOf, whole } from "./link";
import { WATCH_FIELDS } from "./views/watch/fields";

export const VIEWS = ["watch", "play", "solutions", "count"] as const;
export type View = (typeof VIEWS)[number];

export const RULES = ["classic", "regions", "toroidal", "superqueens"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

const REGIONS: Field<readonly number[]> = { usual: [], read: readRegions };

const DATE: Field<string> = {
  usual: "",
  read(text) {
    if (new Date(text).toISOString().slice(0, 10) !== text) throw new RangeError(text);
    return text;
  },
};

/** The fields that follow the board, in order. */
const SETTINGS = {
  ...WATCH_FIELDS,
  figures: flag(true),
  level: oneOf(LEVELS, "medium"),
  day: DATE,
  unique: flag(false),
  solution: whole(1),
  image: whole(1, 8),
  step: whole(0),
};

type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["usual"] };
export type Address = Settings & Board & { view: View };

/** A number without the marks that group its digits in threes, as in `1,000,000` or `1 000`. */
export function ungrouped(text: string): string {
  const plain = text.normalize("NFKC").trim();
  return /^\d{1,3}([,._' ])\d{3}(\1\d{3})*$/.test(plain) ? plain.replace(/\D/g, "") : plain;
}

/** Reads a size that the page takes, such as `8` or `1e3`, or throws. */
export function sizeOf(text: string): number {
  const size = parseSize(ungrouped(text));
  if (size < 1 || size > MAX_SIZE) throw new RangeError(text);
  return size;
}

/** The size and the rules, with any regions. */
function barePuzzleOf(link: Link): Puzzle {
  const [regions, rules] = [
    link.one("regions", REGIONS),
    link.one("rules", oneOf(RULES, "classic")),
  ];
  const size = link.one("n", { usual: Math.sqrt(regions.length) || 8, read: sizeOf });
  try {
    if (regions.includes(UNPAINTED)) throw new RangeError();
    return validate({
      ...emptyPuzzle(size, regions.length > 0 && rules === "classic" ? "regions" : rules),
      regions,
    });
  } catch {
    link.ignored.push(regions.length > 0 ? `regions=${spellRegions(regions)}` : `rules=${rules}`);
    return emptyPuzzle(size);
  }
}

/** A square holds one thing, and the puzzle's comes first. */
function movesOf(placed: Square[], crosses: Square[], { queens, blocks }: Puzzle): Moves {
  const free = (squares: Square[], taken: Square[]): Square[] => {
    const [isTaken, once] = [among(taken), new Map(squares.map((it) => [it.join(), it]))];
    return [...once.values()].filter((it) => !isTaken(it));
  };
  const fixed = [...queens, ...blocks];
  return { placed: free(placed, fixed), crosses: free(crosses, [...fixed, ...placed]) };
}

function boardOf(link: Link): Board {
  const bare = barePuzzleOf(link);
  const { size } = bare;
  const squares = (key: string): Square[] => link.list(key, (name) => parseSquare(name, size));
  const diagonals = (key: string): number[] => link.list(key, whole(0, 2 * size - 2).read);
  const lines = { ...bare, rising: diagonals("rising"), falling: diagonals("falling") };
  const puzzle = validate({ ...lines, queens: squares("queens"), blocks: squares("blocks") });
  const moves = movesOf(squares("placed"), squares("crosses"), puzzle);
  const paint = link.one("paint", REGIONS);
  if (paint.length === size * size) return { ...unplayed(emptyPuzzle(size)), paint };
  if (paint.length > 0) link.ignored.push(`paint=${spellRegions(paint)}`);
  if (!excessOf({ ...puzzle, queens: [...puzzle.queens, ...moves.placed, ...moves.crosses] })) {
    return { ...unplayed(puzzle), moves };
  }
  link.ignored.push("queens=…", "blocks=…");
  return unplayed(validate(lines));
}

export function parse(hash: string): { address: Address; ignored: string[] } {
  const link = new Link(hash);
  const board = boardOf(link);
  const isWatchable = board.puzzle.rules === "classic" && board.paint.length === 0;
  const view = link.one("view", oneOf(VIEWS, isWatchable ? "watch" : "play"));
  const fields = Object.entries<Field<unknown>>(SETTINGS);
  const settings = Object.fromEntries(fields.map(([key, field]) => [key, link.one(key, field)]));
  return { address: { view, ...board, ...(settings as Settings) }, ignored: link.finish() };
}

/** The board's part of the address. Equal boards give equal texts. */
export function spellBoard({ puzzle, moves, paint }: Board): string {
  const { size, rules, regions, queens, blocks, rising, falling } = puzzle;
  const names = (list: readonly Square[]): string => list.map((it) => nameOf(it, size)).join();
  const fields = {
    n: String(size),
    rules: rules === "classic" || rules === "regions" ? "" : rules,
    regions: spellRegions(regions),
    queens: names(queens),
    blocks: names(blocks),
    rising: rising.join(),
    falling: falling.join(),
    placed: names(moves.placed),
    crosses: names(moves.crosses),
    paint: spellRegions(paint),
  };
  const filled = Object.entries(fields).filter(([, value]) => value);
  return filled.map((field) => field.join("=")).join("&");
}

export function spell(puzzle: Puzzle): string {
  return spellBoard(unplayed(puzzle));
}

export function format(address: Address): string {
  const keys = Object.keys(SETTINGS) as (keyof Settings)[];
  const settings = keys
    .filter((key) => address[key] !== SETTINGS[key].usual)
    .map((key) => `&${key}=${typeof address[key] === "boolean" ? +address[key] : address[key]}`);
  return `#view=${address.view}&${spellBoard(address)}${settings.join("")}`;
}
