import { SIX, expect, test } from "./reader";

const SCREENS = {
  "a desk": { width: 1280, height: 800 },
  "a phone": { width: 320, height: 640 },
  "a phone on its side": { width: 740, height: 360 },
};

/** Moments of one view, with short words and long, and a part of each one's answer. */
const MOMENTS: Record<string, RegExp>[] = [
  {
    "method=forward-checking": /8/,
    "method=fewest-squares": /8/,
    "method=fewest-squares&step=3": /a8/,
  },
  {
    "method=hill-climbing": /./,
    "method=hill-climbing&step=1": /6/,
    "method=hill-climbing&step=9": /1/,
  },
  {
    "method=annealing&step=1": /6/,
    "method=annealing&step=3": /0.997/,
    "method=annealing&step=1&start=4,5,6,3,4,5,6,5": /17/,
    "method=annealing&cooling=0.997&step=9999": /./,
  },
  { "method=genetic": /8/, "method=genetic&step=1": /28/, "method=genetic&step=2": /\d.*\d/ },
  { "step=1": /a8/, "step=0": /8/, "step=7": /e/, "step=9999": /92/, "n=12&step=99999": /\d/ },
  {
    "view=play&queens=d5": /8/,
    "view=play&queens=a8,c7,e6,b5,d4": /2/,
    "view=play&queens=a1,b2&x": /b2/,
  },
  {
    [`view=play&regions=${SIX}`]: /Level|Уровень|难度/,
    [`view=play&regions=${SIX}&day=2026-12-30`]: /2026.*(Level|Уровень|难度)/,
    [`view=play&regions=${SIX}&placed=a6,a1`]: /a1/,
  },
  { "view=solutions": /92.*12/, "view=solutions&n=12&solution=6000": /200.*787/ },
  { "view=count": /92/, "view=count&n=14": /596/, "view=count&n=3": /0/, "view=count&n=40": /±/ },
];

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const locale of ["en", "ru", "zh"]) {
    test.describe(`on ${screen}, in ${locale}`, () => {
      test.use({ viewport, locale });

      test("no control moves when the words change, and all fits", async ({ reader, page }) => {
        for (const moments of MOMENTS) {
          const places: string[][] = [];
          for (const [address, words] of Object.entries(moments)) {
            await reader.open(address);
            await expect(reader.status).toContainText(words);
            await page.evaluate("document.fonts.ready");
            places.push(await reader.places());
            expect(places.at(-1), address).toEqual(places[0]);
            const cutOff = await page
              .locator("html, .sentence, .fitted")
              .evaluateAll((all) =>
                all
                  .filter(
                    (it) =>
                      it.scrollWidth > it.clientWidth ||
                      (it.matches(".sentence") && it.scrollHeight > it.clientHeight + 2),
                  )
                  .map((it) => it.textContent),
              );
            expect(cutOff, address).toEqual([]);
          }
        }
      });
    });
  }
}

test("a phone on its side sees the whole board, however far it scrolls", async ({
  reader,
  page,
}) => {
  await page.setViewportSize(SCREENS["a phone on its side"]);
  await reader.open();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await expect(reader.button("Play the search")).toBeInViewport({ ratio: 1 });
  await reader.button("By rows").click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("on a phone, a picked solution is in sight", async ({ reader, page }) => {
  await page.setViewportSize(SCREENS["a phone"]);
  await reader.open("view=solutions");
  await reader.button(/^92 /).click();
  await reader.expectQueens("a6 b3 c5 d7 e1 f4 g2 h8");
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});
