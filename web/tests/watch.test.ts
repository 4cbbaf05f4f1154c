import { expect, test } from "./reader";

test("it opens on eight queens, and plays until paused", async ({ reader, page }) => {
  await reader.open();
  await expect(page.getByRole("grid").getByRole("gridcell")).toHaveCount(64);
  await reader.button("Play the search").click();
  await expect(reader.square("b6")).toHaveAccessibleName("b6, queen");
  await reader.button("Pause").click();
  await expect(reader.button("Play the search")).toBeVisible();
});

test("steps go forward and back, by button and by key", async ({ reader, page }) => {
  await reader.open();
  await reader.button("Step forward").click();
  await expect(reader.status).toHaveText("Place a queen on a8.");
  await expect(reader.square("h1")).toHaveAccessibleName("h1, attacked");
  await page.keyboard.press("ArrowRight");
  await reader.expectQueens("a8 b6");
  await expect(page.locator(".ray")).toHaveCount(2);
  await reader.button("Step back").click();
  await reader.expectQueens("a8");
});

test("jumps stop at the next dead end and the next solution", async ({ reader }) => {
  await reader.open();
  await reader.button("Next dead end").click();
  await expect(reader.status).toHaveText("Dead end: column f has no safe square.");
  await reader.button("Next solution").click();
  await expect(reader.status).toContainText("Solved with a8 b4 c1 d3 e6 f2 g7 h5");
  await expect(reader.counter("Placements")).toHaveText("113");
  await expect(reader.counter("Squares tested")).toHaveText("876");
});

test("by rows, fast play pauses at the first solution in order", async ({ reader, page }) => {
  await reader.open();
  await reader.button("By rows").click();
  await page.getByLabel("Speed").selectOption("1000");
  await reader.button("Play the search").click();
  await expect(reader.status).toContainText("[0, 4, 7, 5, 2, 6, 1, 3]");
  await expect(reader.button("Play the search")).toBeVisible();
});

test("each square passed over can be a step, which names the queen at fault", async ({
  reader,
}) => {
  await reader.open("squares=1&step=3");
  await expect(reader.status).toHaveText("Skip b7: the queen on a8 attacks it.");
});

test("play pauses at a solution that is one step away, and explains its list", async ({
  reader,
  page,
}) => {
  await reader.open("speed=1000");
  await reader.button("Next solution").click();
  await expect(reader.counter("Solutions")).toHaveText("1");
  await reader.button("Step back").click();
  await expect(reader.counter("Solutions")).toHaveText("0");
  await reader.button("Play the search").click();
  await expect(reader.status).toContainText("[0, 6, 4, 7, 1, 3, 5, 2] lists each row's column");
  await expect(reader.button("Play the search")).toBeVisible();
  for (const [label, language] of [
    ["Language", "ru"],
    ["Язык", "zh"],
  ] as const) {
    await page.getByLabel(label).selectOption(language);
    await expect(reader.status).toContainText(/a8 b4 c1 d3 e6 f2 g7 h5.*\[0, 6, .*\].* 0/);
  }
});

test("Every square keeps the moment, on and off", async ({ reader, page }) => {
  await reader.open("step=100");
  await expect(page.getByText("Step 100 of")).toBeVisible();
  const sentence = await reader.status.innerText();
  await page.getByLabel("Every square").check();
  await expect(page.getByText(/^Step [2-9]\d\d of/)).toBeVisible();
  await expect(reader.status).toHaveText(sentence);
  await page.getByLabel("Every square").uncheck();
  await expect(page.getByText("Step 100 of")).toBeVisible();
});

test("Space and the arrows work after a click on any control", async ({ reader, page }) => {
  await reader.open("speed=1");
  const controls = [
    reader.button("By rows"),
    page.getByLabel("Every square"),
    page.getByLabel("Timeline"),
    page.getByLabel("Board size"),
    reader.square("a1"),
  ];
  await page.getByText("Step 0 of 4").waitFor();
  for (const control of controls) {
    await control.click();
    await expect(reader.button("Play the search")).toBeEnabled();
    await page.keyboard.press("Space");
    await reader.button("Pause").click();
  }
  await expect(page).toHaveURL(/n=8&by=rows&squares=1&/);
  await reader.button("Back to the start").click();
  await page.getByLabel("Speed").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/speed=1&step=1$/);
});

test("a control that is reached by Tab keeps its own keys", async ({ reader, page }) => {
  await reader.open();
  await reader.button("By rows").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.getByLabel("Every square")).toBeChecked();
});

test("a timeline whose end is not known does not look finished", async ({ reader, page }) => {
  await reader.open("n=12&step=100000");
  await expect(page.getByText("Step 100,000 of more than 100,000")).toBeVisible();
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", "200000");
});

test("the timeline drags to the end of the search", async ({ reader, page }) => {
  await reader.open("step=1");
  await reader.expectQueens("a8");
  await page.getByLabel("Timeline").press("End");
  await expect(reader.status).toContainText("The search is over, with 92 solutions.");
  await expect(reader.counter("Placements")).toHaveText("2,056");
});

test("a folded subtree tells what it hides, and a click goes to it", async ({ reader, page }) => {
  await reader.open("n=4&step=999");
  await expect(page).toHaveURL(/step=\d\d$/);
  await expect(reader.button("a4: 3 placements beneath it, 0 solutions")).toBeVisible();
  await reader.button("a3: 3 placements beneath it, 1 solution").click();
  await reader.expectQueens("a3");
});

test("the address links to a moment", async ({ reader, page }) => {
  await reader.open("queens=d5&by=rows");
  await reader.button("Next dead end").click();
  await expect(page).toHaveURL(/step=/);
  const [sentence, board] = [
    await reader.status.innerText(),
    await page.getByRole("grid").ariaSnapshot(),
  ];
  await page.reload();
  await expect(reader.status).toHaveText(sentence);
  expect(await page.getByRole("grid").ariaSnapshot()).toBe(board);
});

test("given queens that attack each other leave nothing to search", async ({ reader, page }) => {
  await reader.open("queens=a1,h8&step=5");
  await expect(page).not.toHaveURL(/step/);
  await expect(reader.status).toHaveText("The queens on h8 and a1 attack each other.");
});

test("a search of millions of steps can be paused and wound back", async ({ reader, page }) => {
  await reader.open("n=50&step=999999999999");
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", /^([2-9]|\d\d+)\d{6}$/);
  await reader.button("Pause").click();
  await expect(page).toHaveURL(/step=\d{7,9}$/);
  await page.getByLabel("Timeline").fill("1");
  await reader.expectQueens("a50");
});

test("a wish to move is kept until the lesson for a typed size is ready", async ({
  reader,
  page,
}) => {
  const wishes = [
    () => reader.button("Play the search").click({ force: true }),
    () => reader.button("Next solution").click({ force: true }),
    () => page.keyboard.press("Space"),
  ];
  for (const wish of wishes) {
    await reader.open("speed=1000");
    await page.getByText("Step 0 of 4").waitFor();
    await page.getByLabel("Board size").click();
    await page.keyboard.type("6");
    await wish();
    await expect(reader.status).toContainText("Solved with a5 b3 c1 d6 e4 f2");
  }
});

test("a saved tree is that of the step on show, wherever the lesson has run to", async ({
  reader,
  page,
}) => {
  await reader.open("n=30");
  await reader.button("Next solution").click();
  await expect(reader.counter("Placements")).toHaveText(/\d{3},\d{3}/);
  await reader.button("Pause").click();
  await expect(page).toHaveURL(/step=/);
  const svg = (await reader.saved("Save the tree so far as SVG")).toString();
  expect(svg).toContain(`>${await reader.counter("Placements").innerText()} placements,`);
});

test("a saved tree is in the page's language, as text", async ({ reader, page }) => {
  await reader.open("n=4&step=13");
  await expect(reader.status).toContainText("Solved");
  for (const [language, button, words] of [
    ["ru", "Сохранить дерево до этого шага как SVG", /начало<.*>8 ходов, слева направо.</s],
    ["zh", "把目前的搜索树保存为 SVG", /起点<.*>从左到右，共放置 8 次。</s],
  ] as const) {
    await page.locator("header select").selectOption(language);
    const svg = (await reader.saved(button)).toString();
    expect(svg).toMatch(words);
    expect(svg.replace(/<[^>]*>/g, " ")).not.toMatch(/[a-z]{2}/i);
  }
});

test("on a phone the board, the controls and the tree are in sight together", async ({
  reader,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await reader.open("step=7");
  await expect(reader.counter("Placements")).toHaveText("6");
  await page.getByRole("grid").evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 1));
  for (const part of [
    page.getByRole("grid"),
    reader.button("Step forward"),
    page.getByRole("group", { name: "Search tree" }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
