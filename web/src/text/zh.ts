import { MAX_SIZE } from "../board/model";
import type { Event } from "../engine/ferz";
import type { Text } from "./en";
import { type Names, formats } from "./locale";

const format = formats("zh");
const { number } = format;

function sentence(event: Event, { square, file, rank }: Names): string {
  switch (event.event) {
    case "place":
      return `在 ${square(event.row, event.column)} 放一个皇后。`;
    case "move":
      return `把皇后从 ${square(...event.from)} 移到 ${square(event.row, event.column)}。`;
    case "remove":
      return `拿走 ${square(event.row, event.column)} 的皇后：它已没有安全的格子可去。`;
    case "attacked":
      return `跳过 ${square(event.row, event.column)}：${square(...event.by)} 的皇后能攻击到它。`;
    case "blocked":
      return `跳过 ${square(event.row, event.column)}：这一格禁止放置。`;
    case "dead_end":
      return event.row === undefined
        ? `死路：${file(event.column ?? 0)} 列没有安全的格子。`
        : `死路：第 ${rank(event.row)} 行没有安全的格子。`;
    case "solution":
      return `找到一个解，写成列表是 [${event.solution.join(", ")}]。`;
  }
}

export const zh: Text = {
  ...format,
  name: "中文",
  tagline: "n 皇后问题",
  language: "语言",
  views: { watch: "观看", play: "试玩", solutions: "所有解", count: "计数" },
  size: "棋盘大小",
  smaller: "缩小棋盘",
  larger: "增大棋盘",
  clear: "清空",
  close: "关闭",
  cancel: "取消",
  startAgain: "重新开始",
  saveAs: (kind) => `保存为 ${kind}`,
  board: (n) => `${n} 乘 ${n} 的棋盘`,
  boardKeys: "方向键移动，回车键放置或移除，B 键设为禁格。",
  onlyPicture: (n) => `n 大于 ${n} 时棋盘显示为图片，每个点是一个皇后。`,
  square: {
    safe: "安全",
    attacked: "受攻击",
    blocked: "禁格",
    queen: "皇后",
    empty: "空",
    hint: "提示",
  },
  solutionCount: (n) => `${number(n)} 个解`,
  queensClash: (a, b) => `${a} 和 ${b} 的皇后互相攻击。`,
  queenBlocked: (square) => `${square} 的皇后站在禁格上。`,
  noSolution: "这个棋盘无解。",
  possible: "有解",
  tooOpenToCount: "可能的摆法太多，无法在几秒内数完。",
  searching: "正在搜索…",
  counting: "正在计数…",
  cancelled: "已中途停止。",
  notices: {
    badAddress: "无法识别这个网址，已打开默认棋盘。",
    badSize: `棋盘大小必须是 1 到 ${number(MAX_SIZE)} 之间的整数。`,
    badBoard: "无法读取这个棋盘。",
    readWithNotes: "棋盘已读取，请留意：",
    failed: "出错了。",
    cannotStart: "页面无法启动，需要支持 WebAssembly SIMD 的浏览器。",
  },
  open: {
    button: "打开",
    title: "打开棋盘",
    help: "输入棋格坐标、列表、网格、FEN 或题目文件的内容。也可以直接粘贴或拖放到页面的任意位置。",
    file: "选择文件…",
    read: "打开棋盘",
  },
  watch: {
    begin: (n) => `能否摆下 ${n} 个皇后，使它们互不攻击？点击播放，观看搜索过程。`,
    sentence,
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
    step: (step, of) => `第 ${number(step)} 步${of ? `，共 ${number(of)} 步` : ""}`,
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
      solutions: "解",
    },
    tree: "搜索树",
    treeHelp: "搜索树会在这里生长，已结束的尝试折叠成三角形。点击节点可回到那一步。",
    folded: (square, placements, solutions) =>
      `${square}：其下放置 ${number(placements)} 次，有 ${number(solutions)} 个解`,
  },
  play: {
    ways: () => "种方法可以完成这个棋盘。",
    solved: "完成了",
    allSafe: "所有皇后都已就位，且互不攻击。",
    noWay: "此路不通",
    takeOneOff: "这个棋盘无法完成，请拿走一个皇后。",
    takeThisOff: (square) => `拿走 ${square} 的皇后，棋盘就能完成。`,
    hint: "提示",
    tryThis: (square) => `试试把皇后放在 ${square}。`,
    finish: "帮我完成",
    queens: (placed, n) => `皇后 ${number(placed)} / ${number(n)}`,
    tool: "放置",
    queen: "皇后",
    block: "禁格",
    help: "点击格子放置，再点一次移除。使用键盘时，用方向键移动，按回车键放置，按 B 键设为禁格。",
    shade: "显示经过每一格的解数",
    tooManyToShade: "解太多，暂时无法显示。请再放几个皇后。",
    legend: { heated: "解更多", attacked: "受攻击", blocked: "禁格" },
  },
  solutions: {
    total: (_, classes) =>
      classes ? `个解，按旋转和镜像可分为 ${number(classes)} 类。` : "个解。",
    arrange: "排列方式",
    all: "全部",
    bySymmetry: "按对称分组",
    class: (index, n) => `第 ${number(index)} 类 · ${n} 个棋盘`,
    more: "显示更多",
    tooOpen: "可能的摆法太多，无法在几秒内按顺序列出。",
  },
  count: {
    total: () => "个解，由你的浏览器算出。",
    took: (time) => `用时 ${time}`,
    left: (time) => `（还需约 ${time}）`,
    progress: "进度",
    try: "试试",
    anyway: "仍然计数",
    workersLabel: "线程数",
    workers: (n) => `${n} 个线程`,
    why: "为什么这么快",
    picture: "浅色格上的皇后加上深色格上的皇后，就是一个解。",
    split:
      "不同颜色格子上的皇后绝不会在同一条斜线上。因此 Ferz 分别统计浅色格和深色格的摆法，再把行列恰好互补的两种摆法的数目相乘，无需逐个访问完整的解。",
    credit: "按颜色拆分的方法来自 ColorSplit 和 pnqueens 项目。",
  },
};
