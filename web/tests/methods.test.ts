import { expect, test } from "./reader";

test("the methods' effort on the board stands side by side", async ({ reader, page }) => {
  await reader.open();
  const methods = page.getByRole("group", { name: "Methods" }).getByRole("button");
  await expect(methods).toHaveText([
    "Backtracking 113",
    "Forward checking 88",
    "Fewest squares 75",
    /^Min-conflicts \d+$/,
    /^Hill climbing \d+(, stuck)?$/,
    /^Annealing \d+(, stuck)?$/,
    /^Genetic [\d,]+(, stuck)?$/,
  ]);
  await reader.open("n=3");
  await expect(methods).toHaveText([/none/, /none/, /none/, /stuck/, /stuck/, /stuck/, /stuck/]);
  await reader.open("n=30");
  await expect(methods.first()).toHaveText(/\d\+$/);
});

test("looking ahead finds all the solutions with fewer placements", async ({ reader, page }) => {
  await reader.open();
  for (const [name, placements] of [
    ["Forward checking 88", "1,724"],
    ["Fewest squares 75", "1,360"],
  ] as const) {
    await reader.button(name).click();
    await expect(page.getByRole("note")).toContainText("badge");
    await reader.button("Next solution").click();
    await expect(reader.status).toContainText("Solved");
    await page.getByLabel("Timeline").press("End");
    await expect(reader.status).toContainText("with 92 solutions");
    await expect(reader.counter("Placements")).toHaveText(placements);
  }
});

test("forward checking shows the column that has run out of squares", async ({ reader, page }) => {
  await reader.open("method=forward-checking");
  await reader.button("Next dead end").click();
  await reader.expectQueens("a8 b6 c4 d7");
  await expect(reader.status).toHaveText("Dead end: column f has no safe square.");
  await expect(page.getByRole("img", { name: "Safe squares" })).toHaveAccessibleName(
    /e: 2, f: 0, g: 2, h: 2$/,
  );
});

test("min-conflicts numbers each square with its attackers", async ({ reader, page }) => {
  await reader.open("method=min-conflicts&step=2&seed=5");
  await expect(reader.status).toContainText("Move the queen");
  const cells = await page.getByRole("gridcell").evaluateAll((all) =>
    all.map((it, at) => ({
      row: Math.floor(at / 8),
      column: at % 8,
      queen: it.ariaLabel?.includes("queen"),
      shown: it.textContent,
    })),
  );
  const attackers = cells.map(({ row, column }) =>
    cells.filter(
      (it) =>
        it.queen &&
        it.column !== column &&
        [0, Math.abs(it.column - column)].includes(Math.abs(it.row - row)),
    ),
  );
  expect(cells.map((it) => it.shown)).toEqual(attackers.map((it) => String(it.length)));
});

test("hill climbing that is stuck never says that there is no solution", async ({
  reader,
  page,
}) => {
  await reader.open("method=hill-climbing&step=1");
  await expect(page.locator(".ring").first()).toBeVisible();
  await expect(page.getByText(/Of 1,000 random runs, 1\d\d solved/)).toBeVisible();
  await reader.button("Next dead end").click();
  await expect(reader.status).toHaveText(
    /^Stuck .* This board has a solution: try another start.$/,
  );
  await page.getByLabel("Sideways moves").check();
  await expect(reader.status).toContainText("Sideways move");
  await reader.button("Another start").click();
  await expect(page).toHaveURL(/method=hill-climbing&seed=1&sideways=100&step=1$/);
  await expect(reader.status).toHaveText(/^Start .* \d+ attacking pairs\.$/);
});

test("each new kind of step has its sentence in every language", async ({ reader, page }) => {
  const sentences = {
    "fewest-squares&step=1": ["Выбираем вертикаль a", "选择 a 列"],
    "forward-checking&step=2": ["a8 вычёркивает 14 полей", "划掉了 14 个格子"],
    "min-conflicts&step=1": ["наугад: 6 пар под боем", "有 6 对互相攻击"],
    "min-conflicts&step=2": ["нападающих было", "攻击它的皇后由"],
    "hill-climbing&step=2": ["теперь 3 пары под боем", "还剩 3 对"],
    "hill-climbing&step=4": ["Застряли: 1 пара", "卡住了：仍有 1 对"],
    "hill-climbing&step=4&sideways=1": ["по-прежнему 1 пара", "平移"],
    "hill-climbing&step=1&start=4,5,6,3,4,5,6,5": [
      "заданной расстановки: 17 пар",
      "指定的开局出发：有 17",
    ],
    "annealing&step=2": ["Температура 1: ", "温度 1："],
    "annealing&step=99&cooling=0.5": ["Поиск остыл", "温度已降到底"],
    "genetic&step=1": ["В популяции 20 досок", "种群有 20 个棋盘"],
    "genetic&step=2": ["потомок с оценкой", "子代适应度为"],
  };
  for (const [address, translations] of Object.entries(sentences)) {
    await reader.open(`method=${address}`);
    for (const [index, language] of ["ru", "zh"].entries()) {
      await page.locator("header select").selectOption(language);
      await expect(reader.status).toContainText(translations[index] ?? "");
    }
  }
});

test("no local search holds out hope where there is no solution", async ({ reader }) => {
  for (const method of ["min-conflicts", "hill-climbing", "annealing", "genetic"]) {
    for (const puzzle of ["n=3", "n=6&queens=a1"]) {
      await reader.open(`${puzzle}&method=${method}&step=99999`);
      await expect(reader.status).toContainText(/this board has no solution|with no solution/);
    }
  }
});

test("a method is explained at every step, and forward checking with its cost", async ({
  reader,
  page,
}) => {
  await reader.open("method=forward-checking&step=40");
  await expect(page.getByRole("note")).toContainText(/more steps and tests.*fewer placements/);
  await reader.button(/^Annealing/).click();
  await reader.button("Step forward").click();
  await expect(page.getByRole("note")).toContainText("Accept a worse one too");
});

test("annealing shows its temperature, and counts the worse moves that it accepts", async ({
  reader,
  page,
}) => {
  await reader.open("method=annealing&temperature=10&cooling=0.9&step=1");
  await expect(reader.counter("Temperature")).toHaveText("10");
  let worse = 0;
  for (let tries = 1; tries <= 20; tries++) {
    await reader.button("Step forward").click();
    await expect(reader.counter("Tries")).toHaveText(String(tries));
    worse += Number(/accept .*worse by/.test(await reader.status.innerText()));
  }
  expect(worse).toBeGreaterThan(0);
  await expect(reader.counter("Worse moves")).toHaveText(String(worse));
  await expect(reader.counter("Temperature")).toHaveText((10 * 0.9 ** 19).toFixed(3));
  await page.getByLabel("Cooling").selectOption("0.99");
  await expect(page).toHaveURL(/temperature=10&cooling=0.99&step=1$/);
});

test("a child is drawn from its two parents, beside the population", async ({ reader, page }) => {
  await reader.open("method=genetic&population=10&mutation=0&step=2");
  const population = page.getByRole("list", { name: "Population" }).getByRole("listitem");
  await expect(population).toHaveText(
    Array.from({ length: 10 }, (_, at) => new RegExp(`^${at + 1}: \\d+$`)),
  );
  await expect(reader.status).toContainText("Cross boards");
  const cut = /column (\w)/.exec(await reader.status.innerText())?.[1] ?? "";
  const [first = [], second = [], child = []] = await page
    .locator(".cross-over")
    .getByRole("img")
    .evaluateAll((all) => all.map((it) => it.ariaLabel?.split(" ") ?? []));
  expect(child).toEqual([...first.filter((it) => it < cut), ...second.filter((it) => it > cut)]);
  await reader.expectQueens(child.join(" "));
});

test("a first board comes from the address, or is set square by square", async ({
  reader,
  page,
}) => {
  await reader.open("method=hill-climbing&start=4,5,6,3,4,5,6,5&step=1");
  await expect(reader.status).toContainText("which has 17 attacking pairs");
  await expect(page.locator(".ring")).toHaveCount(8);
  await reader.square("a8").click();
  await expect(page).toHaveURL(/start=0,5,6,3,4,5,6,5&step=1$/);
  await expect(reader.status).toContainText("Start with a8 b3");
  await page.getByLabel("Set the first board").click();
  await expect(reader.status).toContainText("Start at random");

  await reader.open("method=annealing&queens=d5&blocks=b4");
  await page.getByLabel("Set the first board").click();
  await expect(page).toHaveURL(/start=\d,\d,\d,3,\d,\d,\d,\d&step=1$/);
  const address = page.url();
  for (const closed of ["b4", "a5", "d1"]) await reader.square(closed).click();
  expect(page.url()).toBe(address);

  await reader.open("method=annealing&start=1,2,3&step=1");
  await expect(reader.status).toContainText(/^Start at random .* does not fit/);
});
