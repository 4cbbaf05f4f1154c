import { MAX_SIZE } from "../board/model";
import type { Event } from "../engine/ferz";
import type { Text } from "./en";
import { type Amount, type Names, formats, pluralOf } from "./locale";

type Forms = readonly [one: string, few: string, many: string];

const format = formats("ru");
const SOLUTIONS: Forms = ["решение", "решения", "решений"];

function noun(n: Amount, [one, few, many]: Forms): string {
  const plural = pluralOf("ru", n);
  return plural === "one" ? one : plural === "few" ? few : many;
}

const some = (n: Amount, forms: Forms): string => `${format.number(n)} ${noun(n, forms)}`;

function sentence(event: Event, { square, file, rank }: Names): string {
  switch (event.event) {
    case "place":
      return `Ставим ферзя на ${square(event.row, event.column)}.`;
    case "move":
      return `Сдвигаем ферзя с ${square(...event.from)} на ${square(event.row, event.column)}.`;
    case "remove":
      return `Снимаем ферзя с ${square(event.row, event.column)}: безопасных полей для него больше нет.`;
    case "attacked":
      return `Пропускаем ${square(event.row, event.column)}: это поле бьёт ферзь с ${square(...event.by)}.`;
    case "blocked":
      return `Пропускаем ${square(event.row, event.column)}: это поле закрыто.`;
    case "dead_end":
      return event.row === undefined
        ? `Тупик: на вертикали ${file(event.column ?? 0)} нет безопасных полей.`
        : `Тупик: на горизонтали ${rank(event.row)} нет безопасных полей.`;
    case "solution":
      return `Решение найдено. В виде списка: [${event.solution.join(", ")}].`;
  }
}

export const ru: Text = {
  ...format,
  // Russian's own short form, "12 тыс.", is too long for a square.
  briefly: formats("en").briefly,
  name: "Русский",
  tagline: "задача о ферзях",
  language: "Язык",
  views: { watch: "Поиск", play: "Игра", solutions: "Решения", count: "Подсчёт" },
  size: "Размер доски",
  smaller: "Уменьшить доску",
  larger: "Увеличить доску",
  clear: "Очистить",
  close: "Закрыть",
  cancel: "Отмена",
  startAgain: "Начать заново",
  saveAs: (kind) => `Сохранить как ${kind}`,
  board: (n) => `Доска ${n} на ${n}`,
  boardKeys: "Стрелки выбирают поле. Enter ставит или снимает. B закрывает поле.",
  onlyPicture: (n) => `При n больше ${n} доска показана картинкой: каждая точка — ферзь.`,
  square: {
    safe: "безопасно",
    attacked: "под боем",
    blocked: "закрыто",
    queen: "ферзь",
    empty: "пусто",
    hint: "подсказка",
  },
  solutionCount: (n) => some(n, SOLUTIONS),
  queensClash: (a, b) => `Ферзи на ${a} и ${b} бьют друг друга.`,
  queenBlocked: (square) => `Ферзь на ${square} стоит на закрытом поле.`,
  noSolution: "На этой доске решений нет.",
  possible: "Решение есть",
  tooOpenToCount: "Вариантов слишком много, чтобы сосчитать их за секунды.",
  searching: "Ищем…",
  counting: "Считаем…",
  cancelled: "Остановлено до завершения.",
  notices: {
    badAddress: "Не удалось разобрать адрес, поэтому открыта обычная доска.",
    badSize: `Размер должен быть целым числом от 1 до ${format.number(MAX_SIZE)}.`,
    badBoard: "Не удалось прочитать доску.",
    readWithNotes: "Доска прочитана, но есть замечание.",
    failed: "Что-то пошло не так.",
    cannotStart: "Страница не запустилась. Нужен браузер с поддержкой WebAssembly SIMD.",
  },
  open: {
    button: "Открыть",
    title: "Открыть доску",
    help: "Введите поля в шахматной нотации, список, сетку, FEN или текст задачи. Их также можно вставить или перетащить в любое место страницы.",
    file: "Выбрать файл…",
    read: "Открыть",
  },
  watch: {
    begin: (n) =>
      `Можно ли расставить ферзей на доске ${n} × ${n}, по одному в ряд, чтобы они не били друг друга? Запустите поиск.`,
    sentence,
    end: (n) => `Поиск окончен: ${n ? some(n, SOLUTIONS) : "решений нет"}.`,
    tooLarge: (n) => `Следить за поиском можно на досках до n = ${n}.`,
    showSolution: "Показать решение",
    play: "Запустить поиск",
    pause: "Пауза",
    restart: "В начало",
    back: "Шаг назад",
    forward: "Шаг вперёд",
    nextDeadEnd: "К тупику",
    nextSolution: "К решению",
    timeline: "Шкала шагов",
    step: (step, of) => `Шаг ${format.number(step)}${of ? ` из ${format.number(of)}` : ""}`,
    speed: "Скорость",
    stepsASecond: (n) => `${some(n, ["шаг", "шага", "шагов"])}/с`,
    order: "Порядок поиска",
    columns: "Столбцы",
    rows: "Строки",
    everySquare: "Каждое поле",
    tally: {
      placements: "Ходы",
      squares_tested: "Проверки",
      dead_ends: "Тупики",
      solutions: "Решения",
    },
    tree: "Дерево поиска",
    treeHelp:
      "Здесь растёт дерево поиска, а законченные попытки сворачиваются в треугольники. Выберите узел, чтобы вернуться к нему.",
    folded: (square, placements, solutions) =>
      `${square}: в этой ветви ${some(placements, ["ход", "хода", "ходов"])}, ${some(solutions, SOLUTIONS)}`,
  },
  play: {
    ways: (n) => `${noun(n, ["способ", "способа", "способов"])} закончить расстановку.`,
    solved: "Решено",
    allSafe: "Все ферзи расставлены, и ни один не бьёт другого.",
    noWay: "Тупик",
    takeOneOff: "Эту расстановку не закончить. Снимите одного из ферзей.",
    takeThisOff: (square) => `Снимите ферзя с ${square}, и расстановку можно будет закончить.`,
    hint: "Подсказка",
    tryThis: (square) => `Попробуйте поставить ферзя на ${square}.`,
    finish: "Закончить",
    queens: (placed, n) => `Ферзей: ${format.number(placed)} из ${format.number(n)}`,
    tool: "Что ставить",
    queen: "Ферзя",
    block: "Запрет",
    help: "Нажмите на поле, чтобы занять его, и ещё раз, чтобы освободить. С клавиатуры: стрелки, затем Enter или B для запрета.",
    shade: "Показывать число решений через каждое поле",
    tooManyToShade: "Пока их слишком много. Поставьте ещё несколько ферзей.",
    legend: { heated: "Больше решений", attacked: "Под боем", blocked: "Закрыто" },
  },
  solutions: {
    total: (n, classes) =>
      noun(n, SOLUTIONS) +
      (classes
        ? `: ${some(classes, ["класс", "класса", "классов"])} с точностью до поворотов и отражений.`
        : "."),
    arrange: "Группировка",
    all: "Все",
    bySymmetry: "По симметрии",
    class: (index, n) => `Класс ${format.number(index)} · ${some(n, ["доска", "доски", "досок"])}`,
    more: "Показать ещё",
    tooOpen: "Вариантов слишком много, чтобы за секунды перечислить их по порядку.",
  },
  count: {
    total: (n) => `${noun(n, SOLUTIONS)}. Сосчитано в вашем браузере.`,
    took: (time) => `Время: ${time}`,
    left: (time) => `(осталось: ≈ ${time})`,
    progress: "Ход подсчёта",
    try: "Попробуйте",
    anyway: "Всё равно считать",
    workersLabel: "Потоки",
    workers: (n) => some(n, ["поток", "потока", "потоков"]),
    why: "Почему это быстро",
    picture: "Ферзи на светлых полях и ферзи на тёмных полях вместе дают решение.",
    split:
      "Ферзи на полях разного цвета никогда не стоят на одной диагонали. Поэтому Ferz отдельно считает расстановки на светлых и на тёмных полях и перемножает количества тех, чьи строки и столбцы дополняют друг друга. Целые решения он не перебирает.",
    credit: "Разделение по цвету предложено в проектах ColorSplit и pnqueens.",
  },
};
