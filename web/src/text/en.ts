import { MAX_SIZE } from "../board/model";
import type { Event } from "../engine/ferz";
import { type Amount, type Names, formats, pluralOf } from "./locale";

const format = formats("en");
const noun = (n: Amount, word: string): string => (pluralOf("en", n) === "one" ? word : `${word}s`);
const some = (n: Amount, word: string): string => `${format.number(n)} ${noun(n, word)}`;

export type Text = typeof en;

export const en = {
  ...format,
  name: "English",
  tagline: "the n queens puzzle",
  language: "Language",
  views: { watch: "Watch", play: "Play", solutions: "Solutions", count: "Count" },
  size: "Board size",
  smaller: "Smaller board",
  larger: "Larger board",
  clear: "Clear",
  close: "Close",
  cancel: "Cancel",
  startAgain: "Start again",
  saveAs: (kind: string) => `Save as ${kind}`,
  board: (n: number) => `Board of ${n} by ${n} squares`,
  boardKeys: "Arrow keys move. Enter places or removes. B blocks a square.",
  onlyPicture: (n: number) => `Past n = ${n} the board is a picture, with a dot for each queen.`,
  square: {
    safe: "safe",
    attacked: "attacked",
    blocked: "blocked",
    queen: "queen",
    empty: "empty",
    hint: "hint",
  },
  solutionCount: (n: Amount) => some(n, "solution"),
  queensClash: (a: string, b: string) => `The queens on ${a} and ${b} attack each other.`,
  queenBlocked: (square: string) => `The queen on ${square} stands on a blocked square.`,
  noSolution: "This board has no solution.",
  possible: "It can be done",
  tooOpenToCount: "This board is too open to count in seconds.",
  searching: "Searching…",
  counting: "Counting…",
  cancelled: "Stopped before the end.",
  notices: {
    badAddress: "This address could not be read, so here is the usual board.",
    badSize: `The size must be a whole number from 1 to ${format.number(MAX_SIZE)}.`,
    badBoard: "That board could not be read.",
    readWithNotes: "The board was read, with a note.",
    failed: "Something went wrong.",
    cannotStart: "The page could not start. It needs a browser with WebAssembly SIMD.",
  },
  open: {
    button: "Open",
    title: "Open a board",
    help: "Type chess squares, a list, a grid, FEN or a puzzle file. You can also paste or drop one anywhere on the page.",
    file: "Choose a file…",
    read: "Open board",
  },
  watch: {
    begin: (n: number) =>
      `Can ${some(n, "queen")} stand so that none attacks another? Press play to watch the search.`,
    sentence: (_event: Event, { english }: Names) => english,
    end: (n: number) => `The search is over, with ${n ? some(n, "solution") : "no solution"}.`,
    tooLarge: (n: number) => `The search can be watched on boards up to n = ${n}.`,
    showSolution: "Show a solution",
    play: "Play the search",
    pause: "Pause",
    restart: "Back to the start",
    back: "Step back",
    forward: "Step forward",
    nextDeadEnd: "Next dead end",
    nextSolution: "Next solution",
    timeline: "Timeline",
    step: (step: number, of?: number | null) =>
      `Step ${format.number(step)}${of ? ` of ${format.number(of)}` : ""}`,
    speed: "Speed",
    stepsASecond: (n: number) => `${some(n, "step")}/s`,
    order: "Order of the search",
    columns: "By columns",
    rows: "By rows",
    everySquare: "Every square",
    tally: {
      placements: "Placements",
      squares_tested: "Squares tested",
      dead_ends: "Dead ends",
      solutions: "Solutions",
    },
    tree: "Search tree",
    treeHelp:
      "The search tree grows here, and each finished attempt folds into a triangle. Choose a node to go back to it.",
    folded: (square: string, placements: number, solutions: number) =>
      `${square}: ${some(placements, "placement")} beneath it, ${some(solutions, "solution")}`,
  },
  play: {
    ways: (n: Amount) => `${noun(n, "way")} to finish this board.`,
    solved: "Solved",
    allSafe: "Every queen is placed, and none attacks another.",
    noWay: "No way",
    takeOneOff: "This board cannot be finished. Take a queen off.",
    takeThisOff: (square: string) => `Take the queen off ${square}, and it can be finished.`,
    hint: "Hint",
    tryThis: (square: string) => `Try a queen on ${square}.`,
    finish: "Finish it",
    queens: (placed: number, n: number) => `${format.number(placed)} of ${some(n, "queen")}`,
    tool: "Put on the board",
    queen: "A queen",
    block: "A block",
    help: "Choose a square to fill it, and again to empty it. From the keyboard, move with the arrows, then press Enter, or B to block.",
    shade: "Count the solutions through each square",
    tooManyToShade: "There are too many to count yet. Place a few more queens.",
    legend: { heated: "More solutions", attacked: "Attacked", blocked: "Blocked" },
  },
  solutions: {
    total: (n: Amount, classes?: Amount | null) =>
      noun(n, "solution") +
      (classes
        ? `, in ${format.number(classes)} ${classes > 1 ? "classes" : "class"} by symmetry.`
        : "."),
    arrange: "Arrangement",
    all: "All",
    bySymmetry: "By symmetry",
    class: (index: number, n: number) => `Class ${format.number(index)} · ${some(n, "board")}`,
    more: "Show more",
    tooOpen: "This board is too open to list in order in seconds.",
  },
  count: {
    total: (n: Amount) => `${noun(n, "solution")}, counted in your browser.`,
    took: (time: string) => `Took ${time}`,
    left: (time: string) => `(about ${time} to go)`,
    progress: "Progress",
    try: "Try",
    anyway: "Count anyway",
    workersLabel: "Workers",
    workers: (n: number) => some(n, "worker"),
    why: "Why it is fast",
    picture: "The queens on light squares, plus the queens on dark squares, make a solution.",
    split:
      "Queens on squares of different colours never share a diagonal. So Ferz counts the light and the dark placements apart, and multiplies the counts of those whose rows and columns fit together. It never visits a whole solution.",
    credit: "The colour split comes from the ColorSplit and pnqueens projects.",
  },
};
