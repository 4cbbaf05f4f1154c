// Takes the docs' pictures of the page: scripts/web screenshot

import { expect, test } from "./reader";

test.use({ viewport: { width: 1280, height: 780 }, deviceScaleFactor: 1.5 });

test("the page, part of the way through a search", async ({ reader, page }) => {
  await reader.open("method=forward-checking&step=3003");
  await expect(page.getByText("Step 3,003")).toBeVisible();
  await expect(reader.button("Backtracking 113")).toBeVisible();
  await page.screenshot({ path: "../docs/images/page.png", animations: "disabled" });
});

test("a region puzzle, with a hint", async ({ reader, page }) => {
  const regions = "AABBBBBB/AAABBBCD/AAAEECCD/AEEEEEDD/AEEEFFDD/AEEFFFFF/FEFFGHFF/FFFGGHHF";
  await reader.open(`view=play&regions=${regions}&crosses=f7,h6,g5`);
  await reader.hint();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../docs/images/play.png", animations: "disabled" });
});
