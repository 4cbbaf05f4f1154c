import { type Names, type Step, formats } from "../locale";
import type { watching as english } from "./en";

const { number } = formats("zh");

function move(event: Extract<Step, { event: "move" }>, { square }: Names): string {
  const way = `把皇后从 ${square(...event.from)} 移到 ${square(event.row, event.column)}`;
  if (event.attackers) return `${way}：攻击它的皇后由 ${event.attackers.join(" 个变为 ")} 个。`;
  if (event.gain === undefined) return `${way}。`;
  return event.gain > 0
    ? `最好的一步：${way}，还剩 ${event.pairs ?? 0} 对互相攻击。`
    : `平移：${way}，仍有 ${event.pairs ?? 0} 对互相攻击。`;
}

function sentence(event: Step, names: Names): string {
  const { square, file, rank } = names;
  switch (event.event) {
    case "place":
      return `在 ${square(event.row, event.column)} 放一个皇后。`;
    case "move":
      return move(event, names);
    case "remove":
      return `拿走 ${square(event.row, event.column)} 的皇后：它已没有安全的格子可去。`;
    case "attacked":
      return `跳过 ${square(event.row, event.column)}：${square(...event.by)} 的皇后能攻击到它。`;
    case "blocked":
      return `跳过 ${square(event.row, event.column)}：这一格禁止放置。`;
    case "cross_out":
      return `向前看：${square(...event.by)} 的皇后划掉了 ${event.squares.length} 个格子。`;
    case "choose": {
      const { row, column = 0, safe } = event;
      const line = row === undefined ? ` ${file(column)} 列` : `第 ${rank(row)} 行`;
      return `选择${line}：它的安全格最少，有 ${safe} 个。`;
    }
    case "start":
      return `随机摆下皇后：有 ${event.pairs} 对互相攻击。`;
    case "stuck":
      return `卡住了：仍有 ${event.pairs} 对互相攻击，没有找到更好的摆法。`;
    case "dead_end":
      return event.row === undefined
        ? `死路：${file(event.column ?? 0)} 列没有安全的格子。`
        : `死路：第 ${rank(event.row)} 行没有安全的格子。`;
  }
}

export const watching: typeof english = {
  watch: {
    begin: (n) => `能否摆下 ${n} 个皇后，使它们互不攻击？点击播放，观看搜索过程。`,
    sentence,
    solved: (squares) => `找到一个解：${squares}。`,
    end: (n) => `搜索结束，${n ? `共有 ${number(n)} 个解` : "无解"}。`,
    tooLarge: (n) => `只能观看 n 不超过 ${n} 的搜索。`,
    showSolution: "显示一个解",
    play: "播放",
    pause: "暂停",
    restart: "回到开头",
    back: "上一步",
    forward: "下一步",
    nextDeadEnd: "下一条死路",
    nextSolution: "下一个解",
    timeline: "时间轴",
    step: (step, seen, all) =>
      `第 ${number(step)} 步，${all ? "共" : "总数超过"} ${number(seen)} 步`,
    speed: "速度",
    stepsASecond: (n) => `每秒 ${number(n)} 步`,
    order: "搜索顺序",
    columns: "按列",
    rows: "按行",
    everySquare: "逐格显示",
    tally: {
      placements: "放置次数",
      squares_tested: "检查格数",
      dead_ends: "死路",
      pairs: "攻击对数",
      solutions: "解",
    },
    safeSquares: "剩余的安全格：",
    tree: "搜索树",
    saveTreeAs: (kind) => `把目前的搜索树保存为 ${kind}`,
    treeHelp: "搜索树会在这里生长，已结束的尝试折叠成三角形。点击节点可回到那一步。",
    folded: (square, placements, solutions) =>
      `${square}：其下放置 ${number(placements)} 次，有 ${number(solutions)} 个解`,
  },
  methods: {
    names: {
      backtracking: "回溯",
      "forward-checking": "前向检查",
      "fewest-squares": "最少剩余格",
      "min-conflicts": "最小冲突",
      "hill-climbing": "爬山法",
    },
    ideas: {
      "forward-checking":
        "每放一个皇后，就划掉它能攻击的格子。边上的数字是该行或该列剩余的安全格数，一旦出现 0 就是死路。",
      "fewest-squares":
        "边上的数字是该行或该列剩余的安全格数。下一步总是先填数字最小的，好让错误早些暴露。",
      "min-conflicts":
        "先随机摆下所有皇后，再反复把一个受攻击的皇后移到它那一行或列中受攻击最少的格子。",
      "hill-climbing": "先随机摆下所有皇后，再每次走消除攻击最多的一步，直到没有更好的走法。",
    },
    effort: "各种方法，及找到第一个解所需的放置次数",
    endings: {
      solved: (n) => n,
      impossible: (n) => `${n}，无解`,
      stuck: (n) => `${n}，卡住`,
      unfinished: (n) => `${n}+`,
    },
    notFinished: "搜索没有完成，棋盘仍可能有解。",
    pairs: "互相攻击的皇后对数",
    attackersMean: "格子上的数字是皇后移到那里后，会有几个皇后攻击它。",
    pairsMean: "格子上的数字是移到那里后剩下的攻击对数，圆圈标出最好的走法。",
    fares: (solved, runs) => `随机运行 ${number(runs)} 次，有 ${number(solved)} 次找到解。`,
    newStart: "换个开局",
    sideways: "允许平移",
  },
};
