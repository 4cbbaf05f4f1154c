import { formats } from "../locale";
import type { playing as english } from "./en";

const { number } = formats("zh");

export const playing: typeof english = {
  play: {
    ways: () => "种方法可以完成这个棋盘。",
    solved: "完成了",
    allSafe: "所有皇后都已就位，且互不攻击。",
    noWay: "此路不通",
    stuck: "这个棋盘无法完成。",
    tooHard: "这个棋盘无法完成，但很难判断该拿走哪些皇后。",
    hopeless: "无论拿走哪些皇后，这个棋盘都无解。",
    mustGo: (n, exact) => `${exact ? "需要" : "至少要"}拿走 ${n} 个皇后。`,
    startWith: (square) => `先拿走 ${square} 的皇后。`,
    takeThisOff: (square) => `拿走 ${square} 的皇后，棋盘就能完成。`,
    hint: "提示",
    tryThis: (square) => `试试把皇后放在 ${square}。`,
    finish: "帮我完成",
    queens: (placed, n) => `皇后 ${number(placed)} / ${number(n)}`,
    goal: (n) =>
      `摆下 ${number(n)} 个皇后，使它们互不攻击。皇后能攻击同一行、同一列和两条斜线上的格子。`,
    newPuzzle: "新题目",
    copyLink: "复制链接",
    copied: "已复制",
    oneSolution: "新题目给出几个皇后，其余的皇后恰好只有一种摆法。",
    tooSmall: (n) => `n 至少为 ${n} 时才能生成唯一解的题目。`,
    undo: "撤销",
    redo: "重做",
    tool: "放置",
    queen: "皇后",
    block: "禁格",
    help: "点击格子放置，再点一次移除。使用键盘时，用方向键移动，按回车键放置，按 B 键设为禁格。",
    shade: "显示经过每一格的解数",
    tooManyToShade: "解太多，暂时无法显示。请再放几个皇后。",
    legend: { heated: "解更多", attacked: "受攻击", blocked: "禁格" },
  },
};
