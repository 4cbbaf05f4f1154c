import { MAX_FILLED, MAX_MEBIBYTES, MAX_SIZE } from "../board/model";
import type { Text } from "./en";
import { type Lines, formats } from "./locale";
import { playing } from "./play/zh";
import { watching } from "./watch/zh";

const format = formats("zh");
const { number } = format;

function line({ areRows, names }: Lines): string {
  return areRows ? `第 ${names} 行` : `${names} 列`;
}

function listed({ areRows, count, names }: Lines): string {
  return `${number(count)} ${areRows ? "行" : "列"}（${names}）`;
}

const CLASHES = {
  attack: "互相攻击",
  row: "在同一行",
  column: "在同一列",
  region: "在同一区域",
  touch: "相邻",
};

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
  reload: "重新加载",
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
    crossed: "已划掉",
    given: "题目给定",
    wrong: "有误",
    toCross: "应划掉",
    matters: "与提示有关",
    region: (name) => `${name} 区`,
  },
  solutionCount: (n) => `${number(n)} 个解`,
  listMeans: "自上而下列出每行皇后所在的列，从 0 数起。",
  queensClash: (a, b, how) => `${a} 和 ${b} 的皇后${CLASHES[how]}。`,
  queenBlocked: (square) => `${square} 的皇后站在禁格上。`,
  halfPainted: "请先把区域涂完。",
  onlyClassic: "只有经典规则下才能观看搜索。",
  reasons: {
    torus: "只有边长不能被 2 或 3 整除时，环面棋盘才有解。",
    emptyLine: (empty) => `${line(empty)}没有安全的格子。`,
    fewLines: (lines, crossing) => `有 ${listed(lines)}的安全格全都挤在 ${listed(crossing)}里。`,
    fewDiagonals: (lines, n) =>
      `有 ${listed(lines)}的安全格全都挤在 ${number(n)} 条${n > 1 ? "平行的" : ""}斜线上。`,
  },
  noSolution: "这个棋盘无解。",
  possible: "有解",
  tooOpenToCount: "可能的摆法太多，无法在几秒内数完。",
  searching: "正在搜索…",
  counting: "正在计数…",
  cancelled: "已中途停止。",
  notices: {
    badAddress: "链接中有一部分无法识别，已略过：",
    badSize: `棋盘大小必须是 1 到 ${number(MAX_SIZE)} 之间的整数。`,
    badSizeHere: "这种棋盘的大小范围是",
    notMade: "未能及时生成这么大的题目，请试试小一些的。",
    badNumber: "解的序号必须是从 1 起的整数。",
    notCopied: "无法复制链接，请从地址栏复制。",
    tooFull: `皇后和禁格合计不能超过 ${number(MAX_FILLED)} 个。`,
    tooLong: `页面最多读取 ${MAX_MEBIBYTES} MiB，更大的文件请用 ferz 命令读取。`,
    badBoard: "无法读取这个棋盘。",
    readWithNotes: "棋盘已读取，请留意：",
    failed: "出错了。",
    notDownloaded: "页面有一部分下载失败，请检查网络后重新加载。",
    cannotStart: "页面无法启动，需要支持 WebAssembly SIMD 的浏览器。",
  },
  open: {
    button: "打开",
    title: "打开棋盘",
    help: "输入棋格坐标、列表、网格、彩色区域、FEN、链接或题目文件的内容。也可以直接粘贴或拖放到页面的任意位置。",
    file: "选择文件…",
    read: "打开棋盘",
  },
  ...watching,
  ...playing,
  solutions: {
    total: (_, classes) =>
      classes ? `个解，按旋转和镜像可分为 ${number(classes)} 类。` : "个解。",
    arrange: "排列方式",
    all: "全部",
    bySymmetry: "按对称分组",
    class: (index, n) => `第 ${number(index)} 类 · ${n} 个棋盘`,
    goTo: (unique) => (unique ? "跳到第几类" : "跳到第几个解"),
    earlier: "上一页",
    later: "下一页",
    standIn: "棋盘上是其中一个解，但还不知道它排第几。",
    tooFar: "这个序号太靠后，无法在一分钟内找到。",
    tooOpen: "可能的摆法太多，无法在几秒内按顺序列出。",
  },
  count: {
    total: () => "个解，由你的浏览器算出。",
    took: (time) => `用时 ${time}`,
    left: (time) => `（还需约 ${time}）`,
    progress: "进度",
    try: "试试",
    estimating: "正在估算所需时间…",
    approximating: "正在估计大约有多少个解…",
    approximate: (error) => `个解（${error}，一个标准误），由随机试验估计。`,
    exactWouldTake: (time) => `精确计数约需 ${time}。`,
    exactStopped: "精确计数已停止，可以继续。",
    exactTooLong: "精确计数耗时太久。",
    about: (time) => `约 ${time}`,
    wouldTake: "才能在这里数完。棋盘上是其中一个解。",
    veryLong: "需要很久",
    noEstimate: "连试算都太耗时。棋盘上是其中一个解。",
    stopped: "已停止",
    kept: "已数过的部分都已保留，可以继续。",
    stop: "停止",
    resume: "继续",
    again: "重新计数",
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
