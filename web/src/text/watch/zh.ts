import type { Child } from "../../engine/ferz";
import { type Names, type Step, formats } from "../locale";
import { odds } from "./odds";
import type { watching as english } from "./en";

const { number } = formats("zh");

type Move = Extract<Step, { event: "move" | "refuse" }>;

function attempt(
  { event, gain = 0, temperature = 0, chance = 0, pairs = 0 }: Move,
  way: string,
): string {
  const change =
    gain > 0 ? `少 ${gain} 对` : gain < 0 ? `多 ${-gain} 对，接受概率 ${odds(chance)}` : "没有变差";
  return `温度 ${number(temperature)}：${event === "move" ? "同意" : "拒绝"}${way}（${change}），现有 ${pairs} 对互相攻击。`;
}

function birth(child: Child, { square, file, rank, byRows }: Names): string {
  const { parents, cut, from, row = 0, column = 0, fitness, replaces } = child;
  const line = byRows ? `第 ${rank(cut)} 行` : ` ${file(cut)} 列`;
  const mutation = from ? `，${square(...from)} 变异到 ${square(row, column)}` : "";
  const fate = replaces === undefined ? "因重复而丢弃" : `取代棋盘 ${replaces + 1}`;
  return `棋盘 ${parents[0] + 1} 和 ${parents[1] + 1} 在${line}处交叉${mutation}：子代适应度为 ${fitness}，${fate}。`;
}

function move(event: Move, { square }: Names): string {
  const way = `把皇后从 ${square(...event.from)} 移到 ${square(event.row, event.column)}`;
  if (event.temperature !== undefined) return attempt(event, way);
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
    case "refuse":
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
      return `${event.chosen ? "从指定的开局出发" : "随机摆下皇后"}：有 ${event.pairs} 对互相攻击。`;
    case "population": {
      const best = Math.max(...event.fitnesses);
      return `种群有 ${event.fitnesses.length} 个棋盘，最高适应度为 ${best}，满分 ${best + event.pairs}。`;
    }
    case "child":
      return birth(event, names);
    case "stuck":
      if (event.frozen) return `温度已降到底：仍有 ${event.pairs} 对互相攻击。`;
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
      tries: "尝试次数",
      temperature: "温度",
      worse_moves: "变差次数",
      children: "子代",
      fittest: "最高适应度",
      perfect: "目标",
      solutions: "解",
    },
    safeSquares: "剩余的安全格：",
    tree: "搜索树",
    savedTree: (n, placements) => [
      `${n} × ${n} 棋盘的搜索树`,
      "起点",
      `从左到右，共放置 ${number(placements)} 次。`,
      "叉表示死路，勾表示解。",
      "三角形是一棵子树，其下是放置次数，绿色数字是解的个数。",
    ],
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
      annealing: "模拟退火",
      genetic: "遗传算法",
    },
    ideas: {
      backtracking:
        "把皇后放在下一行或列的第一个安全格。如果没有安全格，就退回去，把前一个皇后移到它的下一个安全格。",
      "forward-checking":
        "每放一个皇后，就划掉它能攻击的格子，边上的数字一旦为 0 就是死路。向前看比回溯多花步数，也多检查格子；换来的是更小的搜索树、更少的放置次数，以及“最少剩余格”所依据的数字。",
      "fewest-squares":
        "边上的数字是该行或该列剩余的安全格数。下一步总是先填数字最小的，好让错误早些暴露。向前看在这里才真正划算：试试 n = 20。",
      "min-conflicts":
        "先随机摆下所有皇后，再反复把一个受攻击的皇后移到它那一行或列中受攻击最少的格子。",
      "hill-climbing": "先随机摆下所有皇后，再每次走消除攻击最多的一步，直到没有更好的走法。",
      annealing:
        "随机试走一步，不变差就接受；变差的按概率接受，温度越低概率越小。这样就能走出让爬山法卡住的局面。",
      genetic:
        "选出两个棋盘，适应度越高越容易被选中。子代的前一段来自一个，其余来自另一个，还可能变异：移动一个皇后。只要不是重复的，它就取代适应度最低的棋盘。",
    },
    effort: "各种方法，及找到第一个解所需的放置次数",
    endings: {
      solved: (n) => n,
      impossible: (n) => `${n}，无解`,
      stuck: (n) => `${n}，卡住`,
      unfinished: (n) => `${n}+`,
    },
    gaveUp: {
      solvable: "这个棋盘有解，换个开局再试。",
      hopeless: "换开局也没用：这个棋盘无解。",
      unknown: "这不能说明棋盘是否有解。",
    },
    pairs: "互相攻击的皇后对数",
    keys: {
      "min-conflicts": "格子上的数字是皇后移到那里后，会有几个皇后攻击它。",
      "hill-climbing": "格子上的数字是移到那里后剩下的攻击对数，圆圈标出最好的走法。",
      annealing: "虚线是温度，圆点是被接受的变差走法。",
      genetic: "粗体是适应度，即互不攻击的皇后对数。",
    },
    population: "种群",
    parent: "父代",
    child: "子代",
    fitness: "适应度",
    board: (n) => `棋盘 ${n}`,
    dials: {
      temperature: "初始温度",
      cooling: "降温系数",
      population: "棋盘数",
      mutation: "变异概率",
    },
    decimal: String,
    ownStart: "自定开局",
    arrange: "点击格子，把皇后移到那里。",
    misfit: "指定的开局不适合这个棋盘。",
    fares: (solved, runs) => `随机运行 ${number(runs)} 次，有 ${number(solved)} 次找到解。`,
    newStart: "换个开局",
    sideways: "允许平移",
  },
};
