// A short run through every view in Firefox. Playwright drives only a build of its own, so the
// Firefox that is installed is driven by Puppeteer.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";

test("every view works in Firefox", async ({ baseURL }) => {
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(60_000);
    const press = (words: string) =>
      page
        .locator(`::-p-xpath(//button[contains(., "${words}")][not(@aria-disabled="true")])`)
        .click();
    const expectStatus = (words: string) =>
      expect.poll(() => page.$eval("[role=status]", (it) => it.textContent)).toContain(words);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${baseURL ?? ""}#speed=1`);

    await press("Next solution");
    await expectStatus("Solved with a8 b4 c1 d3 e6 f2 g7 h5");
    await page.keyboard.press(" ");
    await page.locator("[aria-label=Pause]").click();
    await press("Min-conflicts");
    await page.locator("::-p-text(least attacked square)").wait();
    await press("Next solution");
    await expectStatus("Solved with");

    await press("Play");
    for (const name of ["b4", "d5"]) await page.locator(`[aria-label^="${name},"]`).click();
    await expectStatus("2ways to finish");
    await press("Undo");
    await expectStatus("8ways to finish");
    await press("Clear");

    await press("Solutions");
    await expectStatus("92solutions, in 12 classes");

    await press("Play");
    await press("Regions");
    await expectStatus("exactly one solution");
    await page.locator('[aria-label^="a1,"]').click({ count: 2 });
    await expectStatus("1 of 8 queens");
    await press("Classic");

    await press("Count");
    await press("n = 16");
    await expectStatus("14,772,512");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
