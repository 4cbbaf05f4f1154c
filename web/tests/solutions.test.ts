import { type Reader, expect, test } from "./reader";

const LIST = /\[[\d, ]+\]$/;

function names(reader: Reader): Promise<(string | null)[]> {
  return reader.button(LIST).evaluateAll((all) => all.map((it) => it.ariaLabel));
}

test("the gallery numbers 92 different boards, in order", async ({ reader }) => {
  await reader.open("view=solutions");
  await expect(reader.button(LIST)).toHaveText(Array.from({ length: 92 }, (_, at) => `${at + 1}`));
  const lists = (await names(reader)).map((name) => name?.replace(/^\d+/, ""));
  expect(lists).toEqual([...new Set(lists)].sort());
  await expect(reader.button("Next page")).toBeDisabled();
  await reader.button(LIST).last().click();
  await reader.expectQueens("a6 b3 c5 d7 e1 f4 g2 h8");
});

test("a late page holds no more than the first, by link or by button", async ({ reader, page }) => {
  for (const [link, next] of Object.entries({
    "solution=6000": /^6,100 /,
    "unique=1&solution=16": /^Class 32 /,
  })) {
    await reader.open(`view=solutions&n=12&${link}`);
    await reader.button("Next page").click();
    await expect(reader.button(next).or(page.getByRole("heading", { name: next }))).toHaveCount(1);
    await expect(page.getByText("Searching")).toHaveCount(0);
    const turned = await names(reader);
    expect(turned.length).toBeLessThanOrEqual(128);
    await page.reload();
    await expect.poll(() => names(reader)).toEqual(turned);
  }
});

test("a link past the last solution leads to one that there is", async ({ reader, page }) => {
  await reader.open("view=solutions&solution=95");
  await expect(page).toHaveURL(/solution=92$/);
  await reader.open("view=solutions&n=7&solution=5000");
  await expect(page).toHaveURL(/solution=40$/);
  await reader.open("view=solutions&unique=1&solution=5000");
  await expect(page).toHaveURL(/solution=12$/);
});

test("the gallery jumps to a number, without listing those before it", async ({ reader, page }) => {
  await reader.open("view=solutions&n=15");
  const first = (await reader.button(/^1 /).getAttribute("aria-label"))?.slice(2) ?? "";
  const number = page.getByLabel("Go to solution number");
  await number.fill("2 279 184");
  await number.press("Enter");
  // The last solution is the mirror image of the first.
  const last = first.replace(/\d+/g, (column) => String(14 - Number(column)));
  await expect(reader.button(`2,279,184 ${last}`)).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/solution=2279184$/);
  for (const wrong of ["0", "1.5", "many"]) {
    await number.fill(wrong);
    await number.press("Enter");
    await expect(reader.alert).toContainText("must be a whole number");
    await expect(number).toHaveValue("2,279,184");
  }
});

test("by symmetry there are 92 boards in 12 classes", async ({ reader, page }) => {
  await reader.open("view=solutions");
  await reader.button("By symmetry").click();
  await expect(reader.status).toContainText("in 12 classes");
  await expect(page.getByRole("heading", { name: "8 boards" })).toHaveCount(11);
  await expect(page.getByRole("heading", { name: "4 boards" })).toHaveCount(1);
  await expect(reader.button(LIST)).toHaveCount(92);
});

test("only the solutions of the puzzle are listed", async ({ reader }) => {
  await reader.open("view=solutions&queens=b4,d5&unique=1");
  await expect(reader.headline).toHaveText("2");
  await expect(reader.button(LIST)).toHaveCount(2);
});

test("a board too open to list says so, and shows a solution", async ({ reader, page }) => {
  await reader.open("view=solutions&n=50");
  await expect(reader.queens).toHaveCount(50);
  await expect(page.getByText("too open to list")).toBeVisible();
  // Its place in the order is not known, so it has no number, and is not shown for any.
  const number = page.getByLabel("Go to solution number");
  await expect(number).toHaveValue("?");
  await number.fill("7");
  await number.press("Enter");
  await expect(number).toHaveValue("7");
  await expect(reader.queens).toHaveCount(0);
});
