import { type Named, formats } from "../locale";
import type { playing as english } from "./en";

const { number } = formats("zh");

function sets({ kind, names }: Named): string {
  return {
    row: `第 ${names.join("、")} 行`,
    column: ` ${names.join("、")} 列`,
    region: ` ${names.join("、")} 区`,
  }[kind];
}

const place = (n: number): string => `摆下 ${number(n)} 个皇后，使它们互不攻击。`;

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
    hint: "提示",
    doIt: "照做",
    hints: {
      squares: (names) => names.join("、"),
      more: (n) => `……（另有 ${number(n)} 处）`,
      startWith: (square) => `先拿走 ${square} 的皇后。`,
      takeThisOff: (square) => `拿走 ${square} 的皇后，棋盘就能完成。`,
      uncross: (square) => `去掉 ${square} 的叉：有一个解的皇后就在这一格。`,
      tryThis: (square) => `目前推不出必然的一步。试试把皇后放在 ${square}：有解经过这一格。`,
      tooHard: "这个棋盘太难，无法给出提示。",
      single: (set, square) => `${sets(set).trim()}只剩下 ${square}，皇后只能放在那里。`,
      everywhere: (set, crossed) => `无论${sets(set)}的皇后放在哪里，都会排除 ${crossed}。`,
      confined: (inner, within, crossed) =>
        `${sets(inner).trim()}的皇后必定占据${sets(within)}，因此可以排除 ${crossed}。`,
      leads: (square, forced, end, within) =>
        `若把皇后放在 ${square}，${forced && `就必须再放在 ${forced}，`}${sets(end).trim()}将${within ? `只剩下${sets(within)}` : "无处可放"}。所以划掉 ${square}。`,
    },
    finish: "帮我完成",
    queens: (placed, n) => `皇后 ${number(placed)} / ${number(n)}`,
    rules: "规则",
    ruleNames: { classic: "经典", regions: "彩色区域", toroidal: "环面", superqueens: "超级皇后" },
    goals: {
      classic: (n) => `${place(n)}皇后能攻击同一行、同一列和两条斜线上的格子。`,
      regions: (n) =>
        `摆下 ${number(n)} 个皇后：每行、每列、每个彩色区域各一个。任意两个都不能相邻，斜角也不行。`,
      toroidal: (n) => `${place(n)}斜线走出棋盘后，会从另一侧绕回来。`,
      superqueens: (n) => `${place(n)}它们既能像皇后一样攻击，也能像马一样攻击。`,
    },
    unique: (level) => `恰好只有一个解。${level ? `难度：${level}。` : ""}`,
    notUnique: (n) => `这道题有 ${number(n)} 个解，单靠推理无法完成。`,
    ofDay: (day) => `${day}的题目。`,
    time: "用时",
    solvedIn: (time) => `所有皇后都已就位，用时 ${time}。`,
    fixed: "这一格是题目的一部分。",
    toChange: "要修改它，请选择“给定”或“禁格”。",
    newPuzzle: "新题目",
    next: "下一题",
    today: "今日题目",
    level: "难度",
    levels: { easy: "简单", medium: "中等", hard: "困难" },
    share: "分享题目",
    copyLink: "复制链接",
    copied: "已复制",
    paintYours: "自己涂色",
    painter: {
      title: "涂一道题",
      left: (n, size) => `还有 ${number(n)} 格没涂，一共要用 ${size} 种颜色。`,
      needs: (size, used) => `这么大的棋盘需要 ${size} 个区域，现在有 ${used} 个。`,
      verdict: (n) =>
        n === 0n ? "无解" : n === 1n ? "唯一解" : n === null ? "数不完" : "解不唯一",
      play: "开始玩",
      brush: "颜色",
      eraser: "橡皮",
      help: "选一种颜色，再点击或拖过它的格子。全部涂完后，就能知道解是否唯一。",
    },
    undo: "撤销",
    redo: "重做",
    tool: "放置",
    tools: { queen: "皇后", cross: "叉", block: "禁格", given: "给定" },
    keys: "方向键移动，回车键相当于点击。Q 键放皇后，X 键打叉，B 键设为禁格。",
    tapHow: "点一下打叉，再点一下放皇后。",
    taps: "拖动可连续打叉。键盘：方向键移动，X 键打叉，Q 键放皇后。",
    autoCross: "自动划掉皇后排除的格子",
    shade: "显示解的总数，以及经过每一格的解数",
    tooManyToShade: "解太多，暂时无法显示。请再放几个皇后。",
    legend: { heated: "解更多", attacked: "受攻击", blocked: "禁格" },
  },
};
