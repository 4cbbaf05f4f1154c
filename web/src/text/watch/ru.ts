import type { Child } from "../../engine/ferz";
import { SOLUTIONS_IN_RUSSIAN as SOLUTIONS, russian } from "../grammar";
import { type Names, type Step, formats } from "../locale";
import type { watching as english } from "./en";
import { odds } from "./odds";

const format = formats("ru");
const { some } = russian;

const pairs = (n = 0): string => `${some(n, ["пара", "пары", "пар"])} под боем`;

type Move = Extract<Step, { event: "move" | "refuse" }>;

function attempt(
  { event, gain = 0, temperature = 0, chance = 0, pairs: left }: Move,
  way: string,
): string {
  const change =
    gain > 0 ? `лучше на ${gain}` : gain < 0 ? `хуже на ${-gain}, шанс ${odds(chance)}` : "не хуже";
  const verb = event === "move" ? "принимаем" : "отвергаем";
  return `Температура ${format.number(temperature)}: ${verb} ход ${way} (${change}); ${pairs(left)}.`;
}

function birth(child: Child, { square, file, rank, byRows }: Names): string {
  const { parents, cut, from, row = 0, column = 0, fitness, replaces } = child;
  const line = byRows ? `горизонтали ${rank(cut)}` : `вертикали ${file(cut)}`;
  const mutation = from ? `, мутация ${square(...from)}–${square(row, column)}` : "";
  const fate = replaces === undefined ? "отброшен как копия" : `заменяет доску ${replaces + 1}`;
  return `Скрещиваем доски ${parents[0] + 1} и ${parents[1] + 1} по ${line}${mutation}: потомок с оценкой ${fitness} ${fate}.`;
}

function move(event: Move, { square }: Names): string {
  const way = `с ${square(...event.from)} на ${square(event.row, event.column)}`;
  if (event.temperature !== undefined) return attempt(event, way);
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
    case "refuse":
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
      return `${event.chosen ? "Начинаем с заданной расстановки" : "Расставляем ферзей наугад"}: ${pairs(event.pairs)}.`;
    case "population": {
      const best = Math.max(...event.fitnesses);
      return `В популяции ${some(event.fitnesses.length, ["доска", "доски", "досок"])}. Лучшая оценка — ${best} из ${best + event.pairs}.`;
    }
    case "child":
      return birth(event, names);
    case "stuck":
      if (event.frozen) return `Поиск остыл: ${pairs(event.pairs)}.`;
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
      tries: "Попытки",
      temperature: "Температура",
      worse_moves: "Ухудшения",
      children: "Потомки",
      fittest: "Лучшая оценка",
      perfect: "Цель",
      solutions: "Решения",
    },
    safeSquares: "Осталось безопасных полей:",
    tree: "Дерево поиска",
    savedTree: (n, placements) => [
      `Дерево поиска на доске ${n} × ${n}`,
      "начало",
      `${some(placements, ["ход", "хода", "ходов"])}, слева направо.`,
      "Крестик — тупик, галочка — решение.",
      "Треугольник — поддерево; под ним число ходов и, зелёным, число решений.",
    ],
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
      annealing: "Отжиг",
      genetic: "Генетический",
    },
    ideas: {
      backtracking:
        "Ставим ферзя на первое безопасное поле следующей линии. Если такого нет, возвращаемся и сдвигаем предыдущего ферзя дальше.",
      "forward-checking":
        "Ферзь вычёркивает поля, которые бьёт, и ноль у края — сразу тупик. Шагов и проверок больше, чем при переборе. Зато дерево и число ходов меньше, а на числах у края построен следующий метод.",
      "fewest-squares":
        "Число у края — сколько безопасных полей в линии. Заполняем ту, где их меньше всего: ошибки видны раньше. Тут взгляд вперёд и окупается: попробуйте n = 20.",
      "min-conflicts":
        "Ставим всех ферзей наугад. Затем раз за разом переносим ферзя под боем на то поле его линии, которое бьют меньше всего.",
      "hill-climbing":
        "Ставим всех ферзей наугад. Затем каждый раз делаем ход, который убирает больше всего атак, пока такие ходы есть.",
      annealing:
        "Пробуем случайный ход и принимаем его, если он не хуже. Ход к худшему принимаем по жребию: часто, пока горячо, и всё реже по мере остывания. Так можно уйти оттуда, где подъём застревает.",
      genetic:
        "Выбираем две доски, лучшие — чаще. Потомок берёт начало от одной, остальное от другой и иногда мутирует: один ферзь сдвигается. Он заменяет худшую доску, если он не копия.",
    },
    effort: "Методы и число ходов до первого решения",
    endings: {
      solved: (n) => n,
      impossible: (n) => `${n}, нет`,
      stuck: (n) => `${n}, застрял`,
      unfinished: (n) => `${n}+`,
    },
    gaveUp: {
      solvable: "Решение есть: попробуйте другое начало.",
      hopeless: "Другое начало не поможет: решений нет.",
      unknown: "О самой доске это ничего не говорит.",
    },
    pairs: "Пары под боем",
    keys: {
      "min-conflicts": "Число на поле — сколько ферзей будут бить перенесённого туда ферзя.",
      "hill-climbing":
        "Число на поле — сколько пар останется под боем после хода туда. Лучшие ходы обведены.",
      annealing: "Пунктир — температура, точки — принятые ухудшения.",
      genetic: "Оценка (жирным) — число мирных пар ферзей.",
    },
    population: "Популяция",
    parent: "Родитель",
    child: "Потомок",
    fitness: "Оценка",
    board: (n) => `Доска ${n}`,
    dials: {
      temperature: "Температура",
      cooling: "Остывание",
      population: "Досок",
      mutation: "Мутация",
    },
    decimal: (n) => String(n).replace(".", ","),
    ownStart: "Задать начало",
    arrange: "Выберите поле, чтобы перенести туда ферзя.",
    misfit: "Заданное начало не подходит к этой доске.",
    fares: (solved, runs) =>
      `Удачных случайных запусков: ${format.number(solved)} из ${format.number(runs)}.`,
    newStart: "Другое начало",
    sideways: "Боковые ходы",
  },
};
