import { SOLUTIONS_IN_RUSSIAN as SOLUTIONS, russian } from "../grammar";
import { type Names, type Step, formats } from "../locale";
import type { watching as english } from "./en";

const format = formats("ru");
const { some } = russian;

const pairs = (n = 0): string => `${some(n, ["пара", "пары", "пар"])} под боем`;

function move(event: Extract<Step, { event: "move" }>, { square }: Names): string {
  const way = `с ${square(...event.from)} на ${square(event.row, event.column)}`;
  if (event.attackers) {
    const [before, after] = event.attackers;
    return `Переносим ферзя ${way}: нападающих было ${before}, стало ${after}.`;
  }
  if (event.gain === undefined) return `Сдвигаем ферзя ${way}.`;
  return event.gain > 0
    ? `Лучший ход — ${way}: теперь ${pairs(event.pairs)}.`
    : `Боковой ход ${way}: по-прежнему ${pairs(event.pairs)}.`;
}

function sentence(event: Step, names: Names): string {
  const { square, file, rank } = names;
  switch (event.event) {
    case "place":
      return `Ставим ферзя на ${square(event.row, event.column)}.`;
    case "move":
      return move(event, names);
    case "remove":
      return `Снимаем ферзя с ${square(event.row, event.column)}: безопасных полей для него больше нет.`;
    case "attacked":
      return `Пропускаем ${square(event.row, event.column)}: это поле бьёт ферзь с ${square(...event.by)}.`;
    case "blocked":
      return `Пропускаем ${square(event.row, event.column)}: это поле закрыто.`;
    case "cross_out":
      return `Смотрим вперёд: ферзь на ${square(...event.by)} вычёркивает ${some(event.squares.length, ["поле", "поля", "полей"])}.`;
    case "choose": {
      const { row, column = 0, safe } = event;
      const line = row === undefined ? `вертикаль ${file(column)}` : `горизонталь ${rank(row)}`;
      return `Выбираем ${line}: на ней меньше всего безопасных полей — ${safe}.`;
    }
    case "start":
      return `Расставляем ферзей наугад: ${pairs(event.pairs)}.`;
    case "stuck":
      return `Застряли: ${pairs(event.pairs)}, а лучшей расстановки не нашлось.`;
    case "dead_end":
      return event.row === undefined
        ? `Тупик: на вертикали ${file(event.column ?? 0)} нет безопасных полей.`
        : `Тупик: на горизонтали ${rank(event.row)} нет безопасных полей.`;
  }
}

export const watching: typeof english = {
  watch: {
    begin: (n) =>
      `Можно ли расставить ферзей на доске ${n} × ${n}, по одному в ряд, чтобы они не били друг друга? Запустите поиск.`,
    sentence,
    solved: (squares) => `Решение: ${squares}.`,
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
    step: (step, seen, all) =>
      `Шаг ${format.number(step)} из ${all ? "" : "более чем "}${format.number(seen)}`,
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
      pairs: "Атаки",
      solutions: "Решения",
    },
    safeSquares: "Осталось безопасных полей:",
    tree: "Дерево поиска",
    saveTreeAs: (kind) => `Сохранить дерево до этого шага как ${kind}`,
    treeHelp:
      "Здесь растёт дерево поиска, а законченные попытки сворачиваются в треугольники. Выберите узел, чтобы вернуться к нему.",
    folded: (square, placements, solutions) =>
      `${square}: в этой ветви ${some(placements, ["ход", "хода", "ходов"])}, ${some(solutions, SOLUTIONS)}`,
  },
  methods: {
    names: {
      backtracking: "Перебор с возвратом",
      "forward-checking": "Проверка вперёд",
      "fewest-squares": "Меньше всего полей",
      "min-conflicts": "Минимум конфликтов",
      "hill-climbing": "Подъём на холм",
    },
    ideas: {
      "forward-checking":
        "Ферзь вычёркивает поля, которые бьёт. Число у края — сколько безопасных полей осталось в линии. Ноль — сразу тупик.",
      "fewest-squares":
        "Число у края — сколько безопасных полей в линии. Следующей заполняем ту, где их меньше всего: так ошибки видны раньше.",
      "min-conflicts":
        "Ставим всех ферзей наугад. Затем раз за разом переносим ферзя под боем на то поле его линии, которое бьют меньше всего.",
      "hill-climbing":
        "Ставим всех ферзей наугад. Затем каждый раз делаем ход, который убирает больше всего атак, пока такие ходы есть.",
    },
    effort: "Методы и число ходов до первого решения",
    endings: {
      solved: (n) => n,
      impossible: (n) => `${n}, нет`,
      stuck: (n) => `${n}, застрял`,
      unfinished: (n) => `${n}+`,
    },
    notFinished: "Поиск не завершён: решение может существовать.",
    pairs: "Пары под боем",
    attackersMean: "Число на поле — сколько ферзей будут бить перенесённого туда ферзя.",
    pairsMean:
      "Число на поле — сколько пар останется под боем после хода туда. Лучшие ходы обведены.",
    fares: (solved, runs) =>
      `Удачных случайных запусков: ${format.number(solved)} из ${format.number(runs)}.`,
    newStart: "Другое начало",
    sideways: "Боковые ходы",
  },
};
