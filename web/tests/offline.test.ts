import { expect, test } from "./reader";

test("a page that is open asks the network for nothing more", async ({ reader, page, context }) => {
  await reader.open("view=play");
  await expect(reader.headline).toHaveText("92");
  await page.evaluate("document.fonts.ready");
  await context.setOffline(true);
  for (const name of ["b4", "d5"]) await reader.square(name).click();
  await expect(reader.headline).toHaveText("2");
  await reader.button("Regions").click();
  await expect(reader.status).toContainText("exactly one solution");
  expect(await reader.hint()).toMatch(/queen/);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page opens with no network, and can be installed", async ({
    reader,
    page,
    context,
  }) => {
    await reader.open("view=play");
    await expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
    await session.send("Network.clearBrowserCache");
    await context.setOffline(true);
    await context.route("**/*", (route) => route.abort());
    await page.reload();
    await page.getByLabel("Language").selectOption("ru");
    await reader.square("b4").click();
    await expect(reader.headline).toHaveText("8");
  });
});

test("the installed page opens where it was left", async ({ reader, page }) => {
  await page.addInitScript("matchMedia = (query) => ({ matches: query.includes('standalone') })");
  await reader.open("view=play");
  await reader.square("b4").click();
  await page.goto("./");
  await reader.expectQueens("b4");
});
