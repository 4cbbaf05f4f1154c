import { english } from "../grammar";
import { type Amount, formats } from "../locale";

const format = formats("en");
const { noun, some } = english;

export const playing = {
  play: {
    ways: (n: Amount) => `${noun(n, "way")} to finish this board.`,
    solved: "Solved",
    allSafe: "Every queen is placed, and none attacks another.",
    noWay: "No way",
    stuck: "This board cannot be finished.",
    tooHard: "This board cannot be finished, and it is too hard to tell which queens must go.",
    hopeless: "This board has no solution, whichever queens you take off.",
    mustGo: (n: number, exact: boolean) =>
      `${exact ? "" : "At least "}${some(n, "queen")} must go.`,
    startWith: (square: string) => `Take the queen off ${square} first.`,
    takeThisOff: (square: string) => `Take the queen off ${square}, and it can be finished.`,
    hint: "Hint",
    tryThis: (square: string) => `Try a queen on ${square}.`,
    finish: "Finish it",
    queens: (placed: number, n: number) => `${format.number(placed)} of ${some(n, "queen")}`,
    goal: (n: number) =>
      `Place ${some(n, "queen")} so that none attacks another. A queen attacks along its row, its column and both its diagonals.`,
    newPuzzle: "New puzzle",
    copyLink: "Copy link",
    copied: "Copied",
    oneSolution: "A new puzzle gives some queens, and there is exactly one way to place the rest.",
    tooSmall: (n: number) => `A puzzle with one solution needs n = ${n} or more.`,
    undo: "Undo",
    redo: "Redo",
    tool: "Put on the board",
    queen: "A queen",
    block: "A block",
    help: "Choose a square to fill it, and again to empty it. From the keyboard, move with the arrows, then press Enter, or B to block.",
    shade: "Count the solutions through each square",
    tooManyToShade: "There are too many to count yet. Place a few more queens.",
    legend: { heated: "More solutions", attacked: "Attacked", blocked: "Blocked" },
  },
};
