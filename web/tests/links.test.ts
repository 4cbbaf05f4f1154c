import { expect, test } from "./reader";

test("a link keeps all that can be read, and names the rest", async ({ reader, page }) => {
  for (const bad of [
    "n=-1",
    "n=1e9",
    "view=x",
    "queens=z9",
    "step=-3",
    "rising=99",
    "%%%",
    "a=b",
  ]) {
    await reader.open(`queens=d5&${bad}&by=rows`);
    await expect(reader.alert).toHaveText(new RegExp(`left out: ${bad}$`));
    await expect(page).toHaveURL("./#view=watch&n=8&queens=d5&by=rows");
  }
});

test("what mail and chat programs add to a link does no harm", async ({ reader, page }) => {
  for (const [index, end] of [
    ").",
    "&utm_source=x",
    "?utm_source=x",
    "&amp;by=rows",
    "。",
  ].entries()) {
    await reader.open(`view=play&queens=b4,d5&n=${9 + index}${end}`);
    await expect(page.getByRole("gridcell")).toHaveCount((9 + index) ** 2);
    await reader.expectQueens("b4 d5");
    await expect(reader.alert).toHaveCount(0);
  }
});

test("the notice about a link is in the reader's language, and goes", async ({ reader, page }) => {
  await page.clock.install();
  await reader.open("queens=d5,z9");
  await page.getByLabel("Language").selectOption("ru");
  await expect(reader.alert).toHaveText(/^[^a-z]+: queens=z9$/i);
  await page.clock.runFor(15_000);
  await expect(reader.alert).toHaveCount(0);
});

test("choices outlast a change of view and a reload", async ({ reader, page }) => {
  await reader.open();
  await page.getByLabel("Speed").selectOption("20");
  await reader.button("Play").click();
  await page.getByRole("checkbox").uncheck();
  await reader.button("Solutions").click();
  await reader.button(/^92 /).click();
  await reader.button("Watch").click();
  await page.reload();
  await expect(page.getByLabel("Speed")).toHaveValue("20");
  await reader.button("Play").click();
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  await reader.button("Solutions").click();
  await reader.expectQueens("a6 b3 c5 d7 e1 f4 g2 h8");
  await expect(reader.button(/^92 /)).toBeInViewport();
});
