import { english } from "../grammar";
import { type Names, type Step, formats } from "../locale";

const format = formats("en");
const { some } = english;

export const watching = {
  watch: {
    begin: (n: number) =>
      `Can ${some(n, "queen")} stand so that none attacks another? Press play to watch the search.`,
    sentence: (_event: Step, { english }: Names) => english,
    solved: (squares: string) => `Solved with ${squares}.`,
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
    step: (step: number, seen: number, all: boolean) =>
      `Step ${format.number(step)} of ${all ? "" : "more than "}${format.number(seen)}`,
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
      pairs: "Attacks",
      solutions: "Solutions",
    },
    safeSquares: "Safe squares left:",
    tree: "Search tree",
    saveTreeAs: (kind: string) => `Save the tree so far as ${kind}`,
    treeHelp:
      "The search tree grows here, and each finished attempt folds into a triangle. Choose a node to go back to it.",
    folded: (square: string, placements: number, solutions: number) =>
      `${square}: ${some(placements, "placement")} beneath it, ${some(solutions, "solution")}`,
  },
  methods: {
    names: {
      backtracking: "Backtracking",
      "forward-checking": "Forward checking",
      "fewest-squares": "Fewest squares",
      "min-conflicts": "Min-conflicts",
      "hill-climbing": "Hill climbing",
    },
    ideas: {
      "forward-checking":
        "Each queen crosses out the squares it attacks, and a badge counts the safe ones left in each line. Any line at 0 is a dead end at once.",
      "fewest-squares":
        "As in forward checking, a badge counts each line's safe squares. But the line with the fewest is filled next, so mistakes show sooner.",
      "min-conflicts":
        "Start with all the queens, at random. Then keep moving an attacked queen to the least attacked square of its line.",
      "hill-climbing":
        "Start with all the queens, at random. Then keep making the one move that ends the most attacks, until no move helps.",
    },
    effort: "Methods, and their placements to a first solution",
    endings: {
      solved: (n: string) => n,
      impossible: (n: string) => `${n}, none`,
      stuck: (n: string) => `${n}, stuck`,
      unfinished: (n: string) => `${n}+`,
    },
    notFinished: "The search is not finished: there may still be a solution.",
    pairs: "Attacking pairs",
    attackersMean: "The number on a square is how many queens would attack a queen moved there.",
    pairsMean:
      "The number on a square is the attacking pairs left after a move there. Rings mark the best gain.",
    fares: (solved: number, runs: number) =>
      `Of ${some(runs, "random run")}, ${format.number(solved)} solved this board.`,
    newStart: "Another start",
    sideways: "Sideways moves",
  },
};
