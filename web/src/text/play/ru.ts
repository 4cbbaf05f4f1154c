import { SOLUTIONS_IN_RUSSIAN, russian } from "../grammar";
import { type Named, formats } from "../locale";
import type { playing as english } from "./en";

const format = formats("ru");
const { noun, some } = russian;

const STEMS = { row: "горизонтал", column: "вертикал", region: "област" };

/** The three nouns decline alike, so a case is its endings for one and for several. */
function inCase(one: string, several: string): (named: Named) => string {
  return ({ kind, names }) =>
    `${STEMS[kind]}${names.length > 1 ? several : one} ${format.list(names)}`;
}

const [genitive, accusative] = [inCase("и", "ей"), inCase("ь", "и")];
const place = (n: number): string => `Расставьте ${some(n, ["ферзя", "ферзей", "ферзей"])}`;
const safely = (n: number): string => `${place(n)} так, чтобы ни один не бил другого.`;

export const playing: typeof english = {
  play: {
    ways: (n) => `${noun(n, ["способ", "способа", "способов"])} закончить расстановку.`,
    solved: "Решено",
    allSafe: "Все ферзи расставлены, и ни один не бьёт другого.",
    noWay: "Тупик",
    stuck: "Эту расстановку не закончить.",
    tooHard: "Эту расстановку не закончить, а каких ферзей снять, выяснить слишком трудно.",
    hopeless: "На этой доске решений нет, каких бы ферзей вы ни сняли.",
    mustGo: (n, exact) =>
      `Придётся снять ${exact ? "" : "хотя бы "}${some(n, ["ферзя", "ферзей", "ферзей"])}.`,
    hint: "Подсказка",
    doIt: "Сделать",
    hints: {
      squares: format.list,
      more: (n) => `ещё ${format.number(n)}`,
      startWith: (square) => `Сначала снимите ферзя с ${square}.`,
      takeThisOff: (square) => `Снимите ферзя с ${square}, и расстановку можно будет закончить.`,
      uncross: (square) => `Уберите крестик с ${square}: есть решение с ферзём на этом поле.`,
      tryThis: (square) =>
        `Простых выводов здесь нет. Попробуйте ферзя на ${square}: такое решение есть.`,
      tooHard: "Эта доска слишком трудна для подсказки.",
      single: (set, square) =>
        `У ${genitive(set)} осталось только поле ${square}, значит, ферзь встаёт туда.`,
      everywhere: (set, crossed) =>
        `Где бы ни стоял ферзь ${genitive(set)}, он исключает ${crossed}.`,
      confined: (inner, within, crossed) =>
        `${inner.names.length > 1 ? `Ферзи ${genitive(inner)} займут` : `Ферзь ${genitive(inner)} займёт`} ${accusative(within)}, а это исключает ${crossed}.`,
      leads: (square, forced, end, within) =>
        `Ферзь на ${square} ${forced ? `вынудил бы занять ${forced} и оставил` : "оставил бы"} ${within ? `для ${genitive(end)} лишь ${accusative(within)}` : `${accusative(end)} без полей`}. Вычеркните ${square}.`,
    },
    finish: "Закончить",
    queens: (placed, n) => `Ферзей: ${format.number(placed)} из ${format.number(n)}`,
    rules: "Правила",
    ruleNames: {
      classic: "Классика",
      regions: "Области",
      toroidal: "Тор",
      superqueens: "Магараджи",
    },
    goals: {
      classic: (n) => `${safely(n)} Ферзь бьёт по горизонтали, вертикали и обеим диагоналям.`,
      regions: (n) =>
        `${place(n)}: по одному на каждой горизонтали, вертикали и в каждой цветной области. Они не должны касаться друг друга даже углами.`,
      toroidal: (n) =>
        `${safely(n)} Диагональ, уходя за край доски, возвращается с другой стороны.`,
      superqueens: (n) => `${safely(n)} Каждый бьёт и как ферзь, и как конь.`,
    },
    unique: (level) => `Решение единственное.${level ? ` Уровень: ${level.toLowerCase()}.` : ""}`,
    notUnique: (n) =>
      `У этой задачи ${some(n, SOLUTIONS_IN_RUSSIAN)}, и одной логикой её не решить.`,
    ofDay: (day) => `Задача за ${day}`,
    time: "Время",
    solvedIn: (time) => `Все ферзи расставлены за ${time}.`,
    fixed: "Это поле — часть условия.",
    toChange: "Чтобы изменить его, выберите «Дано» или «Запрет».",
    newPuzzle: "Новая задача",
    next: "Следующая",
    today: "Задача дня",
    level: "Уровень",
    levels: { easy: "Лёгкий", medium: "Средний", hard: "Трудный" },
    share: "Поделиться",
    copyLink: "Копировать ссылку",
    copied: "Готово",
    paintYours: "Раскрасить свою",
    painter: {
      title: "Своя задача",
      left: (n, size) =>
        `Осталось закрасить ${some(n, ["поле", "поля", "полей"])}. Цветов должно быть ${size}.`,
      needs: (size, used) => `Областей на такой доске должно быть ${size}, а здесь их ${used}.`,
      verdict: (n) =>
        n === 0n
          ? "Решений нет"
          : n === 1n
            ? "Одно решение"
            : n === null
              ? "Не сосчитать"
              : "Решений несколько",
      play: "Играть",
      brush: "Цвет",
      eraser: "Ластик",
      help: "Выберите цвет и нажмите на его поля или проведите по ним. Когда закрасите все, узнаете, единственно ли решение.",
    },
    undo: "Отменить",
    redo: "Вернуть",
    tool: "Что ставить",
    tools: { queen: "Ферзь", cross: "Крестик", block: "Запрет", given: "Дано" },
    keys: "Стрелки выбирают поле, Enter — нажатие. Q ставит ферзя, X — крестик, B — запрет.",
    tapHow: "Нажатие — крестик, второе — ферзь.",
    taps: "Проведите по полям, чтобы вычеркнуть сразу много. С клавиатуры: стрелки, X — крестик, Q — ферзь.",
    autoCross: "Вычёркивать поля, которые исключает ферзь",
    shade: "Показывать число решений: всего и через каждое поле",
    tooManyToShade: "Пока их слишком много. Поставьте ещё несколько ферзей.",
    legend: { heated: "Больше решений", attacked: "Под боем", blocked: "Закрыто" },
  },
};
