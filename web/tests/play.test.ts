import { expect, test } from "./reader";

test("each queen changes the ways to finish, and each square's share", async ({ reader }) => {
  await reader.open("view=play");
  await expect(reader.headline).toHaveText("92");
  await expect(reader.square("d1")).toHaveAccessibleName("d1, safe, 18 solutions");
  await reader.square("b4").click();
  await reader.square("d5").click();
  // Nauck's puzzle of 1850.
  await expect(reader.headline).toHaveText("2");
  await expect(reader.square("b1")).toHaveAccessibleName("b1, attacked");
  await reader.square("d5").click();
  await expect(reader.headline).toHaveText("8");
});

test("the keyboard places and blocks, and Back undoes", async ({ reader, page }) => {
  await reader.open("view=play");
  await reader.square("a8").focus();
  await page.keyboard.press("b");
  await expect(reader.headline).toHaveText("88");
  for (const key of ["ArrowDown", "End", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/blocks=a8&placed=h7$/);
  await page.goBack();
  await reader.expectQueens("");
  await expect(reader.square("a8")).toHaveAccessibleName("a8, blocked");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  test("a touch places and blocks, with the switch in sight", async ({ reader, page }) => {
    await reader.open("view=play");
    for (const part of [page.getByRole("grid"), reader.button("Block"), reader.button("Hint")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await reader.square("c3").tap();
    await reader.button("Block").tap();
    await reader.square("h1").tap();
    await expect(page).toHaveURL(/blocks=h1&placed=c3$/);
  });
});

test("queens that attack each other are named and joined", async ({ reader, page }) => {
  await reader.open("view=play&placed=a1,c3");
  await expect(reader.status).toContainText("The queens on c3 and a1 attack each other.");
  await expect(reader.square("a1")).toHaveAccessibleName("a1, queen, attacked");
  await expect(page.locator(".ray")).toHaveCount(1);
});

test("a board with no solution at all says so", async ({ reader }) => {
  for (const board of ["n=3&queens=a1", "n=4&queens=b4&blocks=a1,b1,c1,d1"]) {
    await reader.open(`view=play&${board}`);
    await expect(reader.status).toContainText("no solution, whichever queens you take off");
    await expect(reader.button("Hint")).toBeDisabled();
  }
});

test("the rules are stated, and a hint is paler than a queen", async ({ reader, page }) => {
  await reader.open("view=play&n=8");
  await expect(page.getByText(/Place 8 queens so that .* A queen attacks along/)).toBeVisible();
  await reader.button("Hint").click();
  await expect(page.locator(".queen.hint")).toHaveCSS("fill-opacity", "0.3");
  await expect(page.locator(".queen.hint")).toHaveCSS("stroke", "none");
});

test("buttons, keys and Back undo and redo together", async ({ reader, page }) => {
  await reader.open("view=play");
  await expect(reader.button("Undo")).toBeDisabled();
  for (const name of ["a1", "b3", "c5"]) await reader.square(name).click();
  await page.goBack();
  await reader.expectQueens("a1 b3");
  await page.keyboard.press("Control+z");
  await reader.expectQueens("a1");
  await page.keyboard.press("Control+Shift+z");
  await reader.button("Redo").click();
  await reader.expectQueens("a1 b3 c5");
  await reader.button("Clear").click();
  await reader.button("Undo").click();
  await reader.expectQueens("a1 b3 c5");
  await reader.square("h2").click();
  await expect(reader.button("Redo")).toBeDisabled();
});

test("a board too open to count is still finished, around its queen", async ({ reader }) => {
  await reader.open("view=play&n=50&queens=c7");
  await expect(reader.status).toContainText("too open to count");
  await reader.button("Finish it").click();
  await expect(reader.headline).toHaveText("Solved");
  await expect(reader.square("c7")).toHaveAccessibleName("c7, queen, given");
});

test("the squares of a board with millions of solutions have their figures", async ({ reader }) => {
  await reader.open("view=play&n=15");
  // OEIS A059963: the solutions with a queen in a corner.
  await expect(reader.square("a1")).toHaveAccessibleName("a1, safe, 69,516 solutions");
});

test("a new puzzle has one solution, no figures, and a link", async ({ reader, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await reader.open("view=play&n=10&blocks=a1");
  await reader.button("New puzzle").click();
  await expect(page).toHaveURL(/n=10&queens=[\w,]+&figures=0$/);
  await expect(reader.status).toContainText("exactly one solution");
  await expect(page.locator('[role=gridcell][aria-label*="solution"]')).toHaveCount(0);
  const link = page.url();
  await reader.button("Copy link").click();
  await expect(reader.button("Copied")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(link);
  await reader.button("New puzzle").click();
  await expect(page).not.toHaveURL(link);
  await reader.button("Undo").click();
  await expect(page).toHaveURL(link);
  // The figures were off for that puzzle alone.
  await reader.button("Smaller board").click();
  await expect(reader.headline).toHaveText("352");
  await reader.open("view=play&n=3");
  await reader.button("New puzzle").click();
  await expect(page).toHaveURL(/n=4&queens=\w\d&/);
});

test("givens stay, stand out, and are never blamed for the player's queen", async ({
  reader,
  page,
}) => {
  await reader.open("view=play&n=8&queens=h3,b1");
  await reader.square("c7").click();
  await reader.square("b1").click();
  await expect(reader.status).toContainText("part of the puzzle");
  await expect(page).toHaveURL(/queens=h3,b1&placed=c7$/);
  await page.reload();
  await expect(reader.square("b1")).toHaveAccessibleName("b1, queen, given");
  await expect(reader.square("c7")).toHaveAccessibleName("c7, queen");
  await expect(page.locator(".plinth")).toHaveCount(2);
  expect(await reader.hint()).toContain("Take the queen off c7");
  await reader.button("Clear").click();
  await reader.expectQueens("b1 h3");
  await reader.button("Given").click();
  await reader.square("b1").click();
  await expect(page).toHaveURL(/queens=h3$/);
});

test("the other views go on from the player's queens, which stay the player's", async ({
  reader,
  page,
}) => {
  await reader.open("view=play&queens=b4&placed=d5");
  await reader.button("Solutions").click();
  await expect(reader.headline).toHaveText("2");
  await reader.button("Play").click();
  await expect(page).toHaveURL(/queens=b4&placed=d5$/);
});

test("other rules shade other squares, and every view follows them", async ({ reader, page }) => {
  await reader.open("view=play");
  await reader.button("Toroidal").click();
  await expect(reader.status).toContainText("neither 2 nor 3 divides");
  await reader.button("Smaller board").click();
  // OEIS A051906.
  await expect(reader.headline).toHaveText("28");
  await reader.square("a4").click();
  await expect(reader.square("g5")).toHaveAccessibleName("g5, attacked");
  await reader.button("Solutions").click();
  await expect(reader.button(/\]$/)).toHaveCount(4);
  await reader.button("Watch").click();
  await expect(page.getByText("classic rules only")).toBeVisible();
  await reader.open("view=count&n=13&rules=toroidal");
  await expect(reader.headline).toHaveText("4,524");
  await reader.button("Superqueens").click();
  // OEIS A051223.
  await expect(reader.headline).toHaveText("1,876");
  await reader.open("view=play&n=8&rules=superqueens");
  await reader.button("New puzzle").click();
  await expect(page).toHaveURL(/n=10&rules=superqueens&queens=/);
});
