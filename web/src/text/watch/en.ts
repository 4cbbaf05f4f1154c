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
      tries: "Tries",
      temperature: "Temperature",
      worse_moves: "Worse moves",
      children: "Children",
      fittest: "Best fitness",
      perfect: "Goal",
      solutions: "Solutions",
    },
    safeSquares: "Safe squares left:",
    tree: "Search tree",
    /** Its title, the name of its root, and the lines of its key. */
    savedTree: (n: number, placements: number) => [
      `The search tree of a board of size ${n}`,
      "start",
      `${some(placements, "placement")}, from left to right.`,
      "A cross is a dead end, and a tick a solution.",
      "A triangle is a subtree, over its number of placements and, in green, of solutions.",
    ],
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
      annealing: "Annealing",
      genetic: "Genetic",
    },
    ideas: {
      backtracking:
        "Put each queen on the first safe square of the next line. Where a line has none, go back and slide the queen before it on to its next safe square.",
      "forward-checking":
        "Each queen crosses out what it attacks, and a badge at 0 is a dead end at once. Looking ahead costs more steps and tests than backtracking. It buys a smaller tree, with fewer placements, and the counts that Fewest squares goes by.",
      "fewest-squares":
        "As in forward checking, a badge counts each line's safe squares. The line with the fewest is filled next, so mistakes show sooner. This is where looking ahead pays off: try n = 20.",
      "min-conflicts":
        "Start with all the queens, at random. Then keep moving an attacked queen to the least attacked square of its line.",
      "hill-climbing":
        "Start with all the queens, at random. Then keep making the one move that ends the most attacks, until no move helps.",
      annealing:
        "Try a random move, and accept it if it is no worse. Accept a worse one too, by chance: often while it is hot, and seldom as it cools. That leads out of places where hill climbing sticks.",
      genetic:
        "Pick two boards, the fitter more often. Their child has the first lines of one and the rest of the other, and perhaps a mutation: one queen moved. It replaces the least fit, unless it is a copy.",
    },
    effort: "Methods, and their placements to a first solution",
    endings: {
      solved: (n: string) => n,
      impossible: (n: string) => `${n}, none`,
      stuck: (n: string) => `${n}, stuck`,
      unfinished: (n: string) => `${n}+`,
    },
    gaveUp: {
      solvable: "This board has a solution: try another start.",
      hopeless: "No start would help: this board has no solution.",
      unknown: "That proves nothing about the board.",
    },
    pairs: "Attacking pairs",
    keys: {
      "min-conflicts":
        "The number on a square is how many queens would attack a queen moved there.",
      "hill-climbing":
        "The number on a square is the attacking pairs left after a move there. Rings mark the best gain.",
      annealing: "The dashed line is the temperature, and the dots are accepted worse moves.",
      genetic: "Fitness, in bold, counts the pairs of queens at peace.",
    } as Partial<Record<string, string>>,
    population: "Population",
    parent: "Parent",
    child: "Child",
    fitness: "Fitness",
    board: (n: number) => `Board ${n}`,
    dials: {
      temperature: "Temperature",
      cooling: "Cooling",
      population: "Boards",
      mutation: "Mutation",
    },
    decimal: (n: number) => String(n),
    ownStart: "Set the first board",
    arrange: "Choose a square to move a queen there.",
    misfit: "The first board that was set does not fit.",
    fares: (solved: number, runs: number) =>
      `Of ${some(runs, "random run")}, ${format.number(solved)} solved this board.`,
    newStart: "Another start",
    sideways: "Sideways moves",
  },
};
