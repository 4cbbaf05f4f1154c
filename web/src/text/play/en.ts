import { english } from "../grammar";
import { type Amount, type Named, formats } from "../locale";

const format = formats("en");
const { noun, some } = english;

const sets = ({ kind, names }: Named): string =>
  `${noun(names.length, kind)} ${format.list(names)}`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const place = (n: number): string => `Place ${some(n, "queen")} so that none attacks another.`;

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
    hint: "Hint",
    doIt: "Do it",
    hints: {
      squares: format.list,
      more: (n: number) => `${format.number(n)} more`,
      startWith: (square: string) => `Take the queen off ${square} first.`,
      takeThisOff: (square: string) =>
        `Take the queen off ${square}, and the board can be finished.`,
      uncross: (square: string) => `Take the cross off ${square}: a solution has a queen there.`,
      tryThis: (square: string) =>
        `No short deduction helps here. Try a queen on ${square}: some solution has one there.`,
      tooHard: "This board is too hard for a hint.",
      single: (set: Named, square: string) =>
        `${capital(sets(set))} has only ${square} left, so its queen goes there.`,
      everywhere: (set: Named, crossed: string) =>
        `Wherever the queen of ${sets(set)} goes, it rules out ${crossed}.`,
      confined: (inner: Named, within: Named, crossed: string) =>
        `The ${noun(inner.names.length, "queen")} of ${sets(inner)} must take ${sets(within)}, which rules out ${crossed}.`,
      leads: (square: string, forced: string, end: Named, within?: Named) =>
        `A queen on ${square} would ${forced && `force ${forced}, and `}leave ${sets(end)} ${within ? `only ${sets(within)}` : "no square"}. So cross out ${square}.`,
    },
    finish: "Finish it",
    queens: (placed: number, n: number) => `${format.number(placed)} of ${some(n, "queen")}`,
    rules: "Rules",
    ruleNames: {
      classic: "Classic",
      regions: "Regions",
      toroidal: "Toroidal",
      superqueens: "Superqueens",
    },
    goals: {
      classic: (n: number) =>
        `${place(n)} A queen attacks along its row, its column and both its diagonals.`,
      regions: (n: number) =>
        `Place ${some(n, "queen")}: one in each row, column and coloured region. No two may touch, even at a corner.`,
      toroidal: (n: number) =>
        `${place(n)} A diagonal that leaves the board comes back at the other side.`,
      superqueens: (n: number) => `${place(n)} Each attacks as a queen does, and as a knight too.`,
    },
    unique: (level?: string) =>
      `This puzzle has exactly one solution.${level ? ` Level: ${level.toLowerCase()}.` : ""}`,
    notUnique: (n: Amount) =>
      `This puzzle has ${some(n, "solution")}, so logic alone cannot finish it.`,
    ofDay: (day: string) => `${day}.`,
    time: "Time",
    solvedIn: (time: string) => `Every queen placed, in ${time}.`,
    fixed: "That square is part of the puzzle.",
    toChange: "To change it, choose Given or Block.",
    newPuzzle: "New puzzle",
    next: "Next puzzle",
    today: "Today's puzzle",
    level: "Level",
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
    share: "Share puzzle",
    copyLink: "Copy link",
    copied: "Copied",
    paintYours: "Paint one",
    painter: {
      title: "Paint a puzzle",
      left: (n: number, size: number) =>
        `${some(n, "square")} to paint, in ${format.number(size)} colours.`,
      needs: (size: number, used: number) =>
        `A board of this size needs ${size} regions, and this has ${used}.`,
      verdict: (n: Amount | null): string =>
        n === 0n ? "No solution" : n === 1n ? "Unique" : n === null ? "Too open" : "Not unique",
      play: "Play it",
      brush: "Colour",
      eraser: "Eraser",
      help: "Choose a colour, then tap or drag over its squares. Once all are painted, you will see whether the solution is unique.",
    },
    undo: "Undo",
    redo: "Redo",
    tool: "Put on the board",
    tools: { queen: "Queen", cross: "Cross", block: "Block", given: "Given" },
    keys: "Arrow keys move, and Enter is a tap. Q is a queen, X a cross and B a block.",
    tapHow: "Tap for a cross, and again for a queen.",
    taps: "Drag for many crosses. With a keyboard: arrows, X for a cross and Q for a queen.",
    autoCross: "Cross out what each queen rules out",
    shade: "Show the ways to finish, and those through each square",
    tooManyToShade: "There are too many to count yet. Place a few more queens.",
    legend: { heated: "More solutions", attacked: "Attacked", blocked: "Blocked" },
  },
};
