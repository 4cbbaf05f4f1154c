import { MAX_FILLED, MAX_MEBIBYTES, MAX_SIZE } from "../board/model";
import type { Clash } from "../board/regions";
import { english } from "./grammar";
import { type Amount, type Lines, formats } from "./locale";
import { playing } from "./play/en";
import { watching } from "./watch/en";

const format = formats("en");
const { noun, some } = english;
const kind = ({ areRows }: Lines): string => (areRows ? "rank" : "column");
const listed = (lines: Lines): string => `${some(lines.count, kind(lines))} (${lines.names})`;

const CLASHES = {
  attack: "attack each other",
  row: "share a row",
  column: "share a column",
  region: "share a region",
  touch: "touch",
};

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
  reload: "Reload",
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
    crossed: "crossed out",
    given: "given",
    wrong: "wrong",
    toCross: "to cross out",
    matters: "part of the hint",
    region: (name: string) => `region ${name}`,
  },
  solutionCount: (n: Amount) => some(n, "solution"),
  listMeans: "lists each row's column, from the top row down, counting from 0.",
  queensClash: (a: string, b: string, how: Clash) => `The queens on ${a} and ${b} ${CLASHES[how]}.`,
  queenBlocked: (square: string) => `The queen on ${square} stands on a blocked square.`,
  halfPainted: "Finish painting the regions first.",
  onlyClassic: "The search can be watched under the classic rules only.",
  reasons: {
    torus: "A torus has a solution only if neither 2 nor 3 divides its size.",
    emptyLine: (line: Lines) =>
      `${line.areRows ? "Rank" : "Column"} ${line.names} has no safe square.`,
    fewLines: (lines: Lines, crossing: Lines) =>
      `${listed(lines)} have safe squares in only ${listed(crossing)}.`,
    fewDiagonals: (lines: Lines, n: number) =>
      `${listed(lines)} have safe squares on only ${n > 1 ? `${format.number(n)} parallel diagonals` : "1 diagonal"}.`,
  },
  noSolution: "This board has no solution.",
  possible: "It can be done",
  tooOpenToCount: "This board is too open to count in seconds.",
  searching: "Searching…",
  counting: "Counting…",
  cancelled: "Stopped before the end.",
  notices: {
    badAddress: "Part of the link could not be read, and was left out:",
    badSize: `The size must be a whole number from 1 to ${format.number(MAX_SIZE)}.`,
    badSizeHere: "The sizes for this kind of board are",
    notMade: "No puzzle of this size was found in time. Try a smaller one.",
    badNumber: "A solution's number must be a whole number, from 1.",
    notCopied: "The link could not be copied. Take it from the address bar.",
    tooFull: `The page takes at most ${format.number(MAX_FILLED)} queens and blocks.`,
    tooLong: `The page reads at most ${MAX_MEBIBYTES} MiB. The ferz command reads larger files.`,
    badBoard: "That board could not be read.",
    readWithNotes: "The board was read, with a note.",
    failed: "Something went wrong.",
    notDownloaded: "Part of the page could not be downloaded. Check the connection, and reload.",
    cannotStart: "The page could not start. It needs a browser with WebAssembly SIMD.",
  },
  open: {
    button: "Open",
    title: "Open a board",
    help: "Type chess squares, a list, a grid, coloured regions, FEN, a link or a puzzle file. You can also paste or drop one anywhere on the page.",
    file: "Choose a file…",
    read: "Open board",
  },
  ...watching,
  ...playing,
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
    goTo: (unique: boolean): string => (unique ? "Go to class number" : "Go to solution number"),
    earlier: "Previous page",
    later: "Next page",
    standIn: "The board shows one solution, but its place in the order is not known.",
    tooFar: "That number is too far down the list to reach here in a minute.",
    tooOpen: "This board is too open to list in order in seconds.",
  },
  count: {
    total: (n: Amount) => `${noun(n, "solution")}, counted in your browser.`,
    took: (time: string) => `Took ${time}`,
    left: (time: string) => `(about ${time} to go)`,
    progress: "Progress",
    try: "Try",
    estimating: "Finding out how long it would take…",
    approximating: "Finding about how many there are…",
    approximate: (error: string) => `solutions, ${error} (one standard error), by random trials.`,
    exactWouldTake: (time: string) => `An exact count would take about ${time}.`,
    exactStopped: "The exact count is stopped, and can go on.",
    exactTooLong: "An exact count would take too long.",
    about: (time: string) => `About ${time}`,
    wouldTake: "is what a full count would take here. The board shows one solution.",
    veryLong: "Very long",
    noEstimate: "Even a trial of this count takes too long. The board shows one solution.",
    stopped: "Stopped",
    kept: "What has been counted is kept, so the count can go on.",
    stop: "Stop",
    resume: "Continue",
    again: "Count again",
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
