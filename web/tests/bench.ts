// Times the Count view on one worker, from the change of size to the answer: scripts/web bench

import { expect, test } from "./reader";

test("n = 18 on one worker", async ({ reader, page }) => {
  for (let round = 0; round < 5; round++) {
    await reader.open("view=count");
    await page.getByLabel("Workers").selectOption("1");
    await expect(reader.headline).toHaveText("92");
    await reader.open("view=count&n=18");
    await expect(reader.headline).toHaveText("666,090,624");
    console.log(await page.getByText("Took").innerText());
  }
});
