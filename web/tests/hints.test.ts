import { SIX, expect, test } from "./reader";

const HARD = "ABBBBBBB/ABAABBBB/AAAACDBB/AEECCDDB/AAEFFDDB/AEEEFGDB/AAEEFGGB/HHEFFGBB";
const MEDIUM = "AABBBBBB/AAABBBCD/AAAEECCD/AEEEEEDD/AEEEFFDD/AEEFFFFF/FEFFGHFF/FFFGGHHF";

/** A part of the words for each kind of deduction. */
const KINDS = {
  en: [
    /has only \w\d left/,
    /^Wherever the queen/,
    /must take/,
    /would force .*\. So cross out \w\d/,
  ],
  ru: [/осталось только поле \w\d/, /^Где бы ни стоял/, /займ[ёу]т/, /вынудил бы/],
  zh: [/只剩下 \w\d，/, /^无论/, /必定占据/, /就必须再放在/],
};

for (const [locale, kinds] of Object.entries(KINDS)) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("hints alone solve a puzzle, and each has its reason and its marks", async ({
      reader,
      page,
    }) => {
      const [said, queens] = [[] as string[], page.locator(".overlay .queen:not(.hint)")];
      for (const regions of [MEDIUM, HARD]) {
        await reader.open(`view=play&regions=${regions}`);
        await expect(queens).toHaveCount(0);
        while ((await queens.count()) < 8) {
          said.push(await reader.hint());
          await expect(page.locator(".faded").first()).toBeVisible();
          await page.locator(".moves .primary").click();
          await expect(page.locator(".faded")).toHaveCount(0);
        }
        await expect(page.locator(".won")).toHaveCount(1);
      }
      for (const kind of kinds) expect(said).toContainEqual(expect.stringMatching(kind));
      if (locale !== "en") expect(said.join(" ")).not.toMatch(/[a-z]{2}/);
    });
  });
}

for (const board of ["n=6", "queens=h3,b1", "n=7&rules=toroidal", "n=10&rules=superqueens"]) {
  test(`following the hints solves ${board}`, async ({ reader, page }) => {
    await reader.open(`view=play&${board}`);
    while ((await reader.headline.innerText()) !== "Solved") {
      const before = page.url();
      expect(await reader.hint()).not.toContain("Take the");
      await reader.button("Do it").click();
      await expect(page).not.toHaveURL(before);
      await expect(reader.button("Hint")).toBeVisible();
    }
  });
}

test("a screen reader hears which squares a hint is about", async ({ reader }) => {
  await reader.open(`view=play&regions=${MEDIUM}`);
  expect(await reader.hint()).toBe(
    "Wherever the queen of region C goes, it rules out f7, h6 and g5.",
  );
  await expect(reader.square("g7")).toHaveAccessibleName("g7, empty, region C, part of the hint");
  await expect(reader.square("f7")).toHaveAccessibleName("f7, empty, region B, to cross out");
});

test("a hint stays while it is followed by hand, and changes no tap", async ({ reader }) => {
  await reader.open(`view=play&regions=${MEDIUM}`);
  const hint = await reader.hint();
  for (const name of ["f7", "h6"]) await reader.square(name).click();
  await expect(reader.status).toContainText(hint);
  await expect(reader.square("g5")).toHaveAccessibleName(/to cross out$/);
  await reader.square("g5").click();
  await expect(reader.button("Hint")).toBeVisible();
  await reader.open(`view=play&regions=${SIX}&placed=b6`);
  await reader.hint();
  await reader.square("f6").click();
  await expect(reader.square("f6")).toHaveAccessibleName(/^f6, crossed out/);
});

test("on a small phone a hint's sentence comes into sight, with the board", async ({
  reader,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reader.open(`view=play&regions=${MEDIUM}`);
  await reader.hint();
  await expect(page.locator(".sentence")).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("a wrong queen is pointed out first, and then a wrong cross", async ({ reader }) => {
  await reader.open(`view=play&regions=${SIX}&placed=a6&crosses=a3`);
  await expect(reader.status).not.toContainText("No way");
  expect(await reader.hint()).toContain("Take the queen off a6");
  await expect(reader.square("a6")).toHaveAccessibleName(/wrong$/);
  await reader.square("a6").click();
  expect(await reader.hint()).toContain("Take the cross off a3");
  await reader.button("Do it").click();
  expect(await reader.hint()).not.toContain("Take the");
});

for (const field of ["placed", "queens"]) {
  test(`hints lead back from a dead end of several ${field}`, async ({ reader }) => {
    await reader.open(`view=play&${field}=a8,c7,e6,b5,d4`);
    await expect(reader.status).toContainText(/^No way.* 2 queens must go\.$/);
    for (const words of ["2 queens must go. Take the queen off", "and the board can be finished"]) {
      const hint = await reader.hint();
      expect(hint).toContain(words);
      await reader.square(/off (\w+)/.exec(hint)?.[1] ?? "").click();
    }
    await expect(reader.status).toContainText("to finish this board");
    await expect(reader.queens).toHaveCount(3);
  });
}
