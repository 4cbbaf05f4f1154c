import { expect, test } from "./reader";

const LIST = /^\[[\d, ]+\]$/;

test("the gallery loads as it scrolls, to 92 different boards", async ({ reader }) => {
  await reader.open("view=solutions");
  await expect(reader.button("Show more")).toBeAttached();
  await expect(reader.button(LIST)).toHaveCount(60);
  await reader.button("Show more").scrollIntoViewIfNeeded();
  await expect(reader.button(LIST)).toHaveCount(92);
  const names = await reader.button(LIST).evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(names).toEqual([...new Set(names)].sort());
  await reader.button(LIST).last().click();
  await reader.expectQueens("a6 b3 c5 d7 e1 f4 g2 h8");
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
});
