// Takes the README's picture: scripts/web screenshot

import { expect, test } from "./reader";

test.use({ viewport: { width: 1280, height: 780 }, deviceScaleFactor: 1.5 });

test("the page, part of the way through a search", async ({ reader, page }) => {
  await reader.open("method=forward-checking&step=3003");
  await expect(page.getByText("Step 3,003")).toBeVisible();
  await expect(reader.button("Backtracking 113")).toBeVisible();
  await page.screenshot({ path: "../docs/images/page.png", animations: "disabled" });
});
