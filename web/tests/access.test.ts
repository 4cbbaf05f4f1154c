import axe from "axe-core";

import { SIX, expect, test } from "./reader";

/** Each view, with words that show that it has settled. */
const VIEWS = {
  "step=700": "Step 700",
  "method=forward-checking&step=9": "Step 9 ",
  "method=hill-climbing&step=2": "random runs",
  "view=play&queens=b4&blocks=e5": "ways to finish",
  [`view=play&regions=${SIX}&placed=a6,b5&crosses=c1`]: "touch",
  "view=play&n=4&paint=AABB/CCDD/øøøø/øøøø": "8 squares to paint",
  "view=play&n=7&rules=toroidal": "28",
  "view=solutions&n=6&unique=1": "Class 1",
  "view=count": "92",
  "n=-1": "Step 0",
};

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [320, 1280]) {
    test(`every view passes axe and fits, ${colorScheme} at ${width}px`, async ({
      reader,
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const check = async () => {
        await page.evaluate(axe.source);
        expect(await page.evaluate("axe.run().then((it) => it.violations)")).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      };
      for (const [address, words] of Object.entries(VIEWS)) {
        await reader.open(address);
        await page.getByText(words).first().waitFor();
        await check();
      }
      await reader.button("Open").click();
      await check();
    });
  }
}

test("queens glide, unless motion is to be reduced", async ({ reader, page }) => {
  await reader.open("step=1");
  const queen = page.locator(".overlay .queen");
  await expect(queen).toHaveCSS("animation-name", "arrive");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(queen).toHaveCSS("animation-name", "none");
  await expect(queen).toHaveCSS("transition-duration", "0s");
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is Russian until another language is chosen", async ({ reader, page }) => {
    await reader.open("view=solutions");
    await expect(reader.status).toContainText("92решения: 12 классов");
    await page.getByLabel("Язык").selectOption("zh");
    await reader.open("step=1");
    await page.reload();
    await expect(reader.status).toHaveText("在 a8 放一个皇后。");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  });
});
