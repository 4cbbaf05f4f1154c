import type { Page } from "@playwright/test";

import { Reader, SIX, expect, test } from "./reader";

const SOLUTION = ["b6", "e5", "c4", "a3", "f2", "d1"];

function field(page: Page, name: string): string {
  return new URLSearchParams(new URL(page.url()).hash).get(name) ?? "";
}

test("each size and level gives a fresh puzzle with one solution", async ({ reader, page }) => {
  await reader.open("view=play");
  await reader.button("Regions").click();
  await expect(reader.status).toContainText("exactly one solution. Level: medium.");
  for (const level of ["Easy", "Hard"]) {
    await reader.button(level).click();
    await expect(reader.status).toContainText(`Level: ${level.toLowerCase()}.`);
  }
  const before = field(page, "regions");
  await reader.button("New puzzle").click();
  await expect.poll(() => field(page, "regions")).not.toBe(before);
  await reader.button("Larger board").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(reader.status).toContainText("exactly one solution. Level: hard.");
  await page.getByLabel("Board size").fill("16");
  await page.keyboard.press("Enter");
  await expect(reader.alert).toContainText("5–15");
});

test("the day's puzzle is the same everywhere, and keeps its moves", async ({ browser }) => {
  const todays = async (time: string, timezoneId: string) => {
    const page = await (await browser.newContext({ timezoneId })).newPage();
    await page.clock.setFixedTime(time);
    const reader = new Reader(page);
    await reader.open("view=play");
    await reader.button("Today's puzzle").click();
    await expect(page).toHaveURL(new RegExp(`day=${time.slice(0, 10)}`));
    return { page, reader, regions: field(page, "regions") };
  };
  const { page, reader, regions } = await todays("2027-01-05T00:30Z", "Pacific/Honolulu");
  expect((await todays("2027-01-05T23:30Z", "Asia/Tokyo")).regions).toBe(regions);
  expect((await todays("2027-01-12T00:30Z", "Asia/Tokyo")).regions).not.toBe(regions);
  const friendsLink = page.url();
  await reader.square("a1").click();
  await page.goto(friendsLink);
  await expect(reader.square("a1")).toHaveAccessibleName(/empty/);
  await reader.button("New puzzle").click();
  await expect(page).not.toHaveURL(/day=/);
  await reader.button("Today's puzzle").click();
  await expect(page).toHaveURL(/crosses=a1&.*day=/);
});

test("a tap crosses, the next crowns and the third empties", async ({ reader }) => {
  await reader.open(`view=play&regions=${SIX}`);
  for (const state of ["crossed out", "queen", "empty"]) {
    await reader.square("b5").click();
    await expect(reader.square("b5")).toHaveAccessibleName(`b5, ${state}, region C`);
  }
  for (const [key, state] of Object.entries({
    q: "queen",
    x: "crossed out",
    Enter: "queen",
    b: "queen",
    Delete: "empty",
  })) {
    await reader.square("b5").press(key);
    await expect(reader.square("b5")).toHaveAccessibleName(`b5, ${state}, region C`);
  }
});

test("a drag crosses many, spares queens, rubs out, and is one move", async ({ reader, page }) => {
  await reader.open(`view=play&regions=${SIX}&placed=c6`);
  await reader.drag("a6", "f6");
  await expect(page).toHaveURL(/placed=c6&crosses=a6,b6,d6,e6,f6$/);
  await reader.drag("f6", "e6");
  await expect(page).toHaveURL(/crosses=a6,b6,d6$/);
  await reader.button("Undo").click();
  await reader.button("Undo").click();
  await expect(page).toHaveURL(/placed=c6$/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a thumb drags without scrolling, and a wobbly tap is a tap", async ({ reader, page }) => {
    await reader.open(`view=play&regions=${SIX}`);
    const session = await page.context().newCDPSession(page);
    const { x, y, width } = (await reader.square("a1").boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const touch = async (...points: [across: number, up: number][]) => {
      for (const [at, [across, up]] of points.entries()) {
        const touchPoints = [{ x: x + across * width, y: y + (1 - up) * width }];
        await session.send("Input.dispatchTouchEvent", {
          type: at ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await touch([0.5, 0.5], [0.5, 1.5], [0.5, 3.5]);
    await expect(page).toHaveURL(/crosses=a1,a2,a3,a4$/);
    expect(await page.evaluate("scrollY")).toBe(0);
    await touch([0.9, 0.5], [1.1, 0.5]);
    await expect(page).toHaveURL(/placed=a1&crosses=a2,a3,a4$/);
    await expect(reader.button("Hint")).toBeInViewport({ ratio: 1 });
    await reader.button("Today's puzzle").tap();
    await expect(page).toHaveURL(/day=/);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  });
});

test("automatic crosses come and go with their queen, and are remembered", async ({
  reader,
  page,
}) => {
  await reader.open(`view=play&regions=${SIX}&placed=a6`);
  await expect(reader.square("d5")).toHaveAccessibleName("d5, empty, region A");
  await page.getByRole("checkbox").check();
  await page.reload();
  await expect(reader.square("d5")).toHaveAccessibleName("d5, crossed out, region A");
  // Regions have no diagonals.
  await expect(reader.square("c4")).toHaveAccessibleName("c4, empty, region D");
  await reader.square("a6").click();
  await expect(reader.square("d5")).toHaveAccessibleName("d5, empty, region A");
});

test("each kind of clash is marked and named", async ({ reader, page }) => {
  const clashes = {
    "a6,f6": "share a row",
    "a6,a1": "share a column",
    "a6,d5": "share a region",
    "a6,b5": "touch",
  };
  for (const [placed, words] of Object.entries(clashes)) {
    await reader.open(`view=play&regions=${SIX}&placed=${placed}`);
    await expect(reader.status).toContainText(words);
    await expect(page.locator(".clash")).toHaveCount(2);
    await expect(page.locator(".overfull")).toHaveCount(words === "touch" ? 0 : 6);
  }
});

test("the clock outlasts a reload, waits in other views and stops at the end", async ({
  reader,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await reader.open(`view=play&regions=${SIX}&placed=${SOLUTION.slice(1).join()}`);
  const timer = page.getByRole("timer");
  await timer.waitFor();
  await page.clock.fastForward("10:00");
  await expect(timer).toHaveText(/^10:\d\d$/);
  await reader.button("Count").click();
  await page.clock.fastForward("20:00");
  await page.reload();
  await reader.button("Play").click();
  await reader.square(SOLUTION[0] ?? "").click({ button: "right" });
  await expect(reader.status).toContainText(/^SolvedEvery queen placed, in 10:\d\d\.$/);
  await reader.square("a1").click();
  await expect(reader.headline).toHaveText("Solved");
  await reader.button("Undo").click();
  await page.clock.fastForward("20:00");
  await expect(timer).toHaveText(/^10:\d\d$/);
  await reader.button("Share puzzle").click();
  await expect(reader.button("Copied")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
    new RegExp(`#view=play&n=6&regions=${SIX}$`),
  );
});

test("a pasted puzzle is told to be unique or not, and Solutions and Count agree", async ({
  reader,
  page,
}) => {
  await reader.open();
  await reader.bring("https://puzz.link/p?starbattle/6/6/1/2u9gn9c9jpmk");
  await expect(page).toHaveURL(`./#view=play&n=6&regions=${SIX}`);
  await expect(reader.status).toContainText("exactly one solution");
  // With a row for each region, these are the arrangements of OEIS A002464.
  await reader.bring(["🟥", "🟦", "🟩", "🟨", "🟪"].map((it) => it.repeat(5)).join("\n"));
  await expect(reader.status).toContainText("has 14 solutions");
  await reader.square("a1").press("q");
  for (const view of ["Solutions", "Count"]) {
    await reader.button(view).click();
    await expect(reader.headline).toHaveText("14");
  }
  // Count gives no answer away.
  await expect(reader.queens).toHaveCount(0);
});

test("each piece of a region has its letter, and walls part the regions", async ({
  reader,
  page,
}) => {
  await reader.open("view=play&regions=ABBA/CCCC/DDDD/DDDD");
  await expect(reader.square("a4")).toHaveAttribute("data-letter", "A");
  await expect(reader.square("d4")).toHaveAttribute("data-letter", "A");
  await expect(page.locator("[data-letter]")).toHaveCount(5);
  // Sixteen round the edge, two in the top row, and four beneath each of the top two rows.
  expect((await page.locator(".walls").getAttribute("d"))?.match(/M/g)).toHaveLength(26);
});

test("a painted puzzle outlasts a reload, gets its verdict, and can be played", async ({
  reader,
  page,
}) => {
  await reader.open("view=play&regions=ABBA/CCCC/DDDD/DDDD");
  await reader.button("Paint one").click();
  for (const [region, rank] of Object.entries({ A: 4, B: 3, C: 2 })) {
    await reader.button(`region ${region}`).click();
    await reader.drag(`a${rank}`, `d${rank}`);
  }
  await page.reload();
  await expect(reader.status).toContainText("4 squares to paint");
  await reader.button("Count").click();
  await expect(page.getByText("Finish painting")).toBeVisible();
  await expect(reader.button("Save as SVG")).toBeDisabled();
  await reader.button("Play").first().click();
  await reader.drag("a1", "d1");
  await expect(reader.status).toContainText("needs 4 regions, and this has 3");
  await expect(reader.button("Play it")).toBeDisabled();
  await reader.button("region D").click();
  await reader.drag("a1", "d1");
  await expect(reader.headline).toHaveText("Not unique");
  await reader.square("c4").click();
  await expect(reader.headline).toHaveText("Unique");
  await reader.button("Solutions").click();
  await expect(reader.headline).toHaveText("1");
  await reader.button("Play").click();
  await reader.button("Play it").click();
  await expect(page).toHaveURL("./#view=play&n=4&regions=AABA/CCCC/DDDD/BBBB");
});

test("a link whose regions or rules are wrong says so", async ({ reader }) => {
  for (const bad of [
    "regions=AAB/AAB/AAB",
    "regions=AB/A",
    "rules=regions",
    "rules=knights",
    "day=2027-02-30",
  ]) {
    await reader.open(`view=play&${bad}`);
    await expect(reader.alert).toHaveText(new RegExp(`left out: ${bad}$`));
  }
});
