import { expect, test } from "./reader";

test("the smallest sizes make sense in every view", async ({ reader }) => {
  for (const n of [1, 2, 3]) {
    await reader.open(`n=${n}&step=99`);
    await expect(reader.status).toContainText(n === 1 ? "with 1 solution." : "with no solution.");
    for (const view of ["play", "solutions", "count"]) {
      await reader.open(`view=${view}&n=${n}`);
      await expect(reader.status).toContainText(n === 1 ? /^1(way|solution)\b/ : "has no solution");
    }
  }
});

test("the largest size gives a solution as a picture", async ({ reader, page }) => {
  await reader.open("n=1e4");
  await reader.button("Show a solution").click();
  await expect(reader.headline).toHaveText("It can be done");
  expect((await page.locator(".picture .dots").getAttribute("d"))?.match(/M/g)).toHaveLength(
    10_000,
  );
});

test("a typed size counts only once it is entered", async ({ reader, page }) => {
  await reader.open("view=play");
  const size = page.getByLabel("Board size");
  await size.click();
  await page.keyboard.type("10");
  await expect(page.getByRole("gridcell")).toHaveCount(64);
  await size.press("Enter");
  await expect(reader.headline).toHaveText("724");
  for (const bad of ["-1", "0", "", "eight", "10001"]) {
    await size.fill(bad);
    await size.press("Enter");
    await expect(reader.alert).toContainText("from 1 to 10,000");
    await expect(size).toHaveValue("10");
    await reader.button("Close").click();
  }
});

test("a second size replaces the first", async ({ reader, page }) => {
  await reader.open("view=play");
  const size = page.getByLabel("Board size");
  await size.click();
  await page.keyboard.type("4\n");
  await expect(page).toHaveURL(/n=4$/);
  await page.keyboard.type("12\n");
  await expect(page).toHaveURL(/n=12$/);
  await size.click();
  await page.keyboard.type("5\n");
  await expect(page).toHaveURL(/n=5$/);
});

test("after a size is entered, the arrows step and never lead into it", async ({
  reader,
  page,
}) => {
  await reader.open();
  const size = page.getByLabel("Board size");
  await size.focus();
  await page.keyboard.type("6\n");
  await expect(page.getByText(/Step 0 of [1-9]/)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await reader.expectQueens("a6");
  await page.keyboard.type("5\n");
  await expect(page).toHaveURL(/n=5$/);
});

test("a number with its digits in groups is a number, wherever it is pasted", async ({
  reader,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text: string, field: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByLabel(field).click();
    await page.keyboard.press("Control+v");
    await page.keyboard.press("Enter");
  };
  await reader.open("view=solutions&n=15");
  await paste("1,000,000", "Go to solution number");
  await expect(reader.button(/^1,000,000 /)).toHaveAttribute("aria-pressed", "true");
  await paste("1 000", "Board size");
  await expect(page).toHaveURL(/n=1000$/);
  await paste("1,3,0,2", "Board size");
  await reader.expectQueens("a2 b4 c1 d3");
  await reader.bring("2,000");
  await expect(page).toHaveURL(/n=2000$/);
});

test("a text that was read is gone, and one that was refused can be mended", async ({
  reader,
  page,
}) => {
  await reader.open("view=play");
  const enter = async (text: string) => {
    await page.keyboard.insertText(text);
    await reader.button("Open board").click();
  };
  await reader.button("Open").click();
  await enter("[1, 3, 0, 2]");
  await reader.expectQueens("a2 b4 c1 d3");
  await reader.button("Open").click();
  await enter("[2, 0");
  await expect(reader.alert).toBeVisible();
  await enter(", 3, 1]");
  await reader.expectQueens("a3 b1 c4 d2");
});

test("squares that are a whole smaller board get one", async ({ reader, page }) => {
  await reader.open("view=play");
  await reader.bring("a2 b4 c1 d3");
  await expect(reader.headline).toHaveText("Solved");
  await reader.bring("n = 8\na2 b4 c1 d3");
  await expect(page).toHaveURL(/n=8&queens=b4,d3,a2,c1$/);
});

test("a link to the page can be pasted, from any host", async ({ reader, page }) => {
  await reader.open();
  await reader.bring("Solved in 0:42. https://example.org/ferz/#view=solutions&n=6&solution=3\n");
  await expect(page).toHaveURL("./#view=solutions&n=6&solution=3");
  await reader.bring("#view=play&queens=b4&placed=d5&x");
  await expect(page).toHaveURL("./#view=play&n=8&queens=b4&placed=d5");
  await expect(reader.alert).toContainText("left out: x");
});

test("bare squares keep the board's size, if they fit it", async ({ reader, page }) => {
  await reader.open("n=12");
  await reader.bring("d5");
  await expect(page).toHaveURL(/n=12&queens=d5$/);
  await reader.bring("[1, 3, 0, 2]");
  await expect(page).toHaveURL(/n=4&/);
  await reader.bring("d5");
  await expect(page).toHaveURL(/n=8&queens=d5$/);
});

test("any notation can be pasted or dropped", async ({ reader, page }) => {
  const boards = {
    "[1, 3, 0, 2]": "n=4&queens=b4,d3,a2,c1",
    "b4 d5": "n=8&queens=d5,b4",
    "Qb4 Qd6": "n=8&queens=d6,b4",
    "［２，０，３，１］": "n=4&queens=c4,a3,d2,b1",
    "1Q2/4/4/4": "n=4&queens=b4",
    "letting n = 5\nletting blocks = [[1,1]]": "n=5&blocks=a5",
    "n = 6 numdiags = 2 diags = [[4, 1], [2, 0]]": "n=6&rising=4&falling=2",
  };
  await reader.open();
  for (const how of ["paste", "drop"] as const) {
    for (const [text, address] of Object.entries(boards)) {
      await reader.bring(text, how);
      await expect(page).toHaveURL(`./#view=play&${address}`);
    }
  }
});

test("the dialog keeps a broken board to be mended, and opens a file", async ({ reader, page }) => {
  await reader.open();
  await reader.button("Open").click();
  await page.getByRole("dialog").getByRole("textbox").fill("[1, 3, 0, 9]");
  await reader.button("Open board").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("line 1, column 11");
  const buffer = Buffer.from("\ufeffa1 c2", "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await reader.expectQueens("a1 c2");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a paste that is broken or too large leaves the board alone", async ({ reader }) => {
  await reader.open("view=play&queens=d5");
  for (const [text, cause] of Object.entries({
    "[1, 3": "line 1",
    "n=1000000": "from 1 to 10,000",
    "n=0": "from 1 to 10,000",
  })) {
    await reader.bring(text);
    await expect(reader.alert).toContainText(cause);
    await reader.expectQueens("d5");
  }
});

test("the reader's advice can be followed on the page", async ({ reader }) => {
  await reader.open();
  await reader.bring("k11");
  await expect(reader.alert).toContainText("a first line such as `n = 12`");
  await reader.bring("n = 12\nk11");
  await reader.expectQueens("k11");
  await reader.bring("[1, 2, null, null]");
  await expect(reader.alert).toHaveText(/took the list as 0-based[^-]*$/);
});

test("markup stays text", async ({ reader, page }) => {
  await reader.open("view=<b>bold</b>");
  await expect(reader.alert).toContainText("<b>bold</b>");
  await reader.bring("<b>some bold words</b>\n[1, 3, 0, 2]");
  await expect(reader.alert).toContainText("<b>some");
  await expect(page.locator("b")).toHaveCount(0);
});
