import { expect, test } from "./reader";

test("one worker and several give the published count", async ({ reader, page }) => {
  await page.addInitScript("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 })");
  await reader.open("view=count&n=15");
  await expect(page.getByLabel("Workers")).toHaveValue("3");
  await expect(reader.headline).toHaveText("2,279,184");
  await page.getByLabel("Workers").selectOption("1");
  await reader.open("view=count&n=18");
  await expect(reader.headline).toHaveText("666,090,624");
  await expect(page.getByRole("img", { name: "light squares" })).toBeVisible();
});

test("a puzzle is counted, even one whose queens clash", async ({ reader }) => {
  await reader.open("view=count&n=12&queens=a1");
  await expect(reader.headline).toHaveText("500");
  await reader.open("view=count&n=12&queens=a1,a2");
  await expect(reader.status).toContainText("attack each other");
});

test("a long count asks first, shows progress, and ends when cancelled", async ({
  reader,
  page,
}) => {
  await reader.open("view=count&n=23");
  await expect(reader.status).toContainText("too open to count");
  await expect(reader.queens).toHaveCount(23);
  await reader.button("Count anyway").click();
  await expect(reader.status).toContainText("Counting");
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await reader.button("Cancel").click();
  await expect(reader.status).toContainText("Stopped");
  // Only the spare is left.
  await expect.poll(() => page.workers().length).toBe(1);
});
