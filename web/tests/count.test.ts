import { expect, test } from "./reader";

test("one worker and several give the published count", async ({ reader, page }) => {
  await page.addInitScript("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 })");
  await reader.open("view=count&n=15");
  await expect(page.getByLabel("Workers")).toHaveValue("3");
  await expect(reader.headline).toHaveText("2,279,184");
  await page.getByLabel("Workers").selectOption("1");
  await reader.open("view=count&n=18");
  await reader.finishCount();
  await expect(reader.headline).toHaveText("666,090,624");
  await expect(page.getByRole("img", { name: "light squares" })).toBeVisible();
});

test("a puzzle is counted, even one whose queens clash", async ({ reader }) => {
  await reader.open("view=count&n=12&queens=a1");
  await expect(reader.headline).toHaveText("500");
  await reader.open("view=count&n=12&queens=a1,a2");
  await expect(reader.status).toContainText("attack each other");
});

test("a long count asks first, and keeps its figures when it is stopped", async ({
  reader,
  page,
}) => {
  await reader.open("view=count&n=23");
  await expect(reader.button("Stop")).toBeEnabled();
  const places = await reader.places();
  await expect(reader.status).toContainText(/would take about [\d.]+ (minutes|hours|days)\.$/);
  // Q(23) is 2.42 × 10^13.
  await expect(reader.headline).toHaveText(/^≈ 2\.[2-6]\d × 10\^13$/);
  await expect(reader.queens).toHaveCount(23);
  await expect(reader.button("Stop")).toBeDisabled();
  expect(await reader.places()).toEqual(places);
  await reader.button("Count anyway").click();
  await expect(page.getByText("to go")).toBeVisible();
  await reader.button("Stop").click();
  for (const again of [() => Promise.resolve(), () => page.reload()]) {
    await again();
    await expect(reader.status).toContainText(/^≈ 2\.[2-6]\d × 10\^13.* is stopped/);
    await expect(page.getByText("to go")).toBeVisible();
  }
  // Only the spare is left.
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a count keeps its work through other workers and views", async ({ reader, page }) => {
  await page.addInitScript("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 })");
  await reader.open("view=count&n=18");
  const part = () => page.getByRole("progressbar").evaluate((it: HTMLProgressElement) => it.value);
  await expect.poll(part, { intervals: [10] }).toBeGreaterThan(0);
  const interruptions = [
    () => page.getByLabel("Workers").selectOption("1"),
    () => reader.open("view=play&n=18").then(() => reader.button("Count").click()),
    () => page.getByLabel("Workers").selectOption("2"),
  ];
  for (const interrupt of interruptions) {
    const before = await part();
    await interrupt();
    expect(await part()).toBeGreaterThanOrEqual(before);
  }
  await reader.finishCount();
  await expect(reader.headline).toHaveText("666,090,624");
});

test("a count goes on after a reload, and its answer is kept", async ({ reader, page }) => {
  await page.addInitScript("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })");
  await reader.open("view=count&n=19");
  const bar = page.getByRole("progressbar", { name: "Progress" });
  const part = () => bar.evaluate((it: HTMLProgressElement) => it.value);
  // On a slow machine the page asks first.
  await page.addLocatorHandler(reader.button("Count anyway"), (button) => button.click());
  await expect(page.getByText(/^[2-9]\d%/)).toBeVisible({ timeout: 100_000 });
  await page.reload();
  expect(await part()).toBeGreaterThan(0.15);
  await expect(reader.headline).toHaveText("4,968,057,848", { timeout: 100_000 });
  const took = await page.getByText("Took").innerText();
  await reader.button("n = 16").click();
  await expect(reader.headline).toHaveText("14,772,512");
  for (const back of [() => page.goBack(), () => page.reload()]) {
    await back();
    await reader.headline.getByText("4,968,057,848").or(page.getByText("Counting")).waitFor();
    expect(await page.locator(".timing span").innerText()).toBe(took);
  }
});

test("a long count waits while another board is on show", async ({ reader }) => {
  await reader.open("view=count&n=24");
  await expect(reader.button("Stop")).toBeEnabled();
  await reader.button("Count anyway").click();
  await reader.button("n = 16").click();
  await expect(reader.headline).toHaveText("14,772,512");
  await reader.page.goBack();
  await expect(reader.page.getByText("to go")).toBeVisible();
});

test("a board too open to count gets an approximate figure, with its error", async ({ reader }) => {
  await reader.open("view=count&n=100");
  await expect(reader.status).toContainText(/±\s([01]\.\d|2)% \(one standard error\)/);
  await expect(reader.headline).toHaveText(/^≈ 2\.[2-6]\d × 10\^117$/);
  await expect(reader.button("Stop")).toBeDisabled();
  await reader.button("n = 16").click();
  await expect(reader.headline).toHaveText("14,772,512");
});

test("an approximate count can be stopped, and started again", async ({ reader, page }) => {
  await reader.open("view=count&n=10000");
  await expect(reader.status).toContainText("about how many");
  // The search for one solution runs beside it. Once that is on the board, Stop must keep it.
  const queens = async () => (await page.locator(".dots").first().getAttribute("d"))?.split("h0");
  await expect.poll(queens).toHaveLength(10_001);
  await reader.button("Stop").click();
  await expect(reader.status).toContainText("It can be done");
  expect(await queens()).toHaveLength(10_001);
  await expect.poll(() => page.workers().length).toBe(1);
  await reader.button("Continue").click();
  await expect(reader.status).toContainText("about how many");
});
