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
  ]);
  await reader.open("n=3");
  await expect(methods).toHaveText([/none/, /none/, /none/, /stuck/, /stuck/]);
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
    await expect(reader.status).toContainText("badge");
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
  await expect(reader.status).toHaveText(/^Stuck .* not finished: there may still be a solution.$/);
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
  };
  for (const [address, translations] of Object.entries(sentences)) {
    await reader.open(`method=${address}`);
    for (const [index, language] of ["ru", "zh"].entries()) {
      await page.locator("header select").selectOption(language);
      await expect(reader.status).toContainText(translations[index] ?? "");
    }
  }
});
