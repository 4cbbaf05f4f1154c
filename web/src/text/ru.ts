import { MAX_FILLED, MAX_MEBIBYTES, MAX_SIZE } from "../board/model";
import type { Text } from "./en";
import { SOLUTIONS_IN_RUSSIAN as SOLUTIONS, russian } from "./grammar";
import { type Lines, formats } from "./locale";
import { playing } from "./play/ru";
import { watching } from "./watch/ru";

const format = formats("ru");
const { noun, some } = russian;

function listed({ areRows, count, names }: Lines): string {
  const stem = areRows ? "горизонтал" : "вертикал";
  return count === 1
    ? `${stem}и ${names}`
    : `${format.number(count)} ${stem}${noun(count, ["и", "ях", "ях"])} (${names})`;
}

const CLASHES = {
  attack: "бьют друг друга",
  row: "стоят на одной горизонтали",
  column: "стоят на одной вертикали",
  region: "стоят в одной области",
  touch: "касаются друг друга",
};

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
  reload: "Обновить",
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
    crossed: "вычеркнуто",
    given: "по условию",
    wrong: "ошибка",
    toCross: "нужно вычеркнуть",
    matters: "важно для подсказки",
    region: (name) => `область ${name}`,
  },
  solutionCount: (n) => some(n, SOLUTIONS),
  listMeans: "— столбец ферзя в каждой строке, сверху вниз, считая с 0.",
  queensClash: (a, b, how) => `Ферзи на ${a} и ${b} ${CLASHES[how]}.`,
  queenBlocked: (square) => `Ферзь на ${square} стоит на закрытом поле.`,
  halfPainted: "Сначала закончите раскраску областей.",
  onlyClassic: "Следить за поиском можно только при классических правилах.",
  reasons: {
    torus: "На торе решение есть, только если размер не делится ни на 2, ни на 3.",
    emptyLine: (line) => `На ${listed(line)} нет безопасных полей.`,
    fewLines: (lines, crossing) =>
      `На ${listed(lines)} безопасные поля есть лишь на ${listed(crossing)}.`,
    fewDiagonals: (lines, n) =>
      `На ${listed(lines)} безопасные поля есть лишь на ${some(n, ["диагонали", "диагоналях", "диагоналях"])}${n > 1 ? " одного направления" : ""}.`,
  },
  noSolution: "На этой доске решений нет.",
  possible: "Решение есть",
  tooOpenToCount: "Вариантов слишком много, чтобы сосчитать их за секунды.",
  searching: "Ищем…",
  counting: "Считаем…",
  cancelled: "Остановлено до завершения.",
  notices: {
    badAddress: "Часть ссылки не удалось разобрать, и она пропущена:",
    badSize: `Размер должен быть целым числом от 1 до ${format.number(MAX_SIZE)}.`,
    badSizeHere: "Возможные размеры такой доски:",
    notMade: "Не удалось вовремя составить задачу такого размера. Попробуйте поменьше.",
    badNumber: "Номер решения должен быть целым числом, начиная с 1.",
    notCopied: "Не удалось скопировать ссылку. Возьмите её из адресной строки.",
    tooFull: `На доске может быть не больше ${format.number(MAX_FILLED)} ферзей и запретов.`,
    tooLong: `Страница читает не больше ${MAX_MEBIBYTES} МиБ. Файлы крупнее читает команда ferz.`,
    badBoard: "Не удалось прочитать доску.",
    readWithNotes: "Доска прочитана, но есть замечание.",
    failed: "Что-то пошло не так.",
    notDownloaded: "Часть страницы не загрузилась. Проверьте соединение и обновите страницу.",
    cannotStart: "Страница не запустилась. Нужен браузер с поддержкой WebAssembly SIMD.",
  },
  open: {
    button: "Открыть",
    title: "Открыть доску",
    help: "Введите поля в шахматной нотации, список, сетку, цветные области, FEN, ссылку или текст задачи. Их также можно вставить или перетащить в любое место страницы.",
    file: "Выбрать файл…",
    read: "Открыть",
  },
  ...watching,
  ...playing,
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
    goTo: (unique) => (unique ? "Перейти к классу номер" : "Перейти к решению номер"),
    earlier: "Предыдущая страница",
    later: "Следующая страница",
    standIn: "На доске — одно из решений, но его номер по порядку неизвестен.",
    tooFar: "Этот номер слишком далеко в списке, чтобы дойти до него за минуту.",
    tooOpen: "Вариантов слишком много, чтобы за секунды перечислить их по порядку.",
  },
  count: {
    total: (n) => `${noun(n, SOLUTIONS)}. Сосчитано в вашем браузере.`,
    took: (time) => `Время: ${time}`,
    left: (time) => `(осталось: ≈ ${time})`,
    progress: "Ход подсчёта",
    try: "Попробуйте",
    estimating: "Выясняем, сколько это займёт…",
    approximating: "Оцениваем, сколько их примерно…",
    approximate: (error) => `решений, ${error} (стандартная ошибка), по случайным пробам.`,
    exactWouldTake: (time) => `Точный подсчёт: ≈ ${time}.`,
    exactStopped: "Точный подсчёт остановлен.",
    exactTooLong: "Считать точно слишком долго.",
    about: (time) => `≈ ${time}`,
    wouldTake: "займёт здесь полный подсчёт. На доске — одно из решений.",
    veryLong: "Очень долго",
    noEstimate: "Даже пробный подсчёт идёт слишком долго. На доске — одно из решений.",
    stopped: "Остановлено",
    kept: "Сосчитанное сохранено, и подсчёт можно продолжить.",
    stop: "Стоп",
    resume: "Продолжить",
    again: "Считать заново",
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
