// These leave errors in the console, which the usual `test` forbids.

import { type Route, expect, test } from "@playwright/test";

test("a slow download shows that the page is loading", async ({ page }) => {
  const asked = new Promise<Route>((resolve) => void page.route("**/*.wasm", resolve));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await (await asked).continue();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Loading")).toHaveCount(0);
});

const FAILURES: Record<string, (route: Route) => Promise<void>> = {
  "is cut off": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "is some other page": (route) => route.fulfill({ body: "<p>Sign in to the network</p>" }),
};

for (const [what, fail] of Object.entries(FAILURES)) {
  test(`a download that ${what} is not blamed on the browser`, async ({ page }) => {
    await page.route("**/*.wasm", fail, { times: 1 });
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByRole("grid")).toBeVisible();
  });
}

test("a browser that cannot run the library is told so", async ({ page }) => {
  await page.addInitScript("WebAssembly.compile = () => Promise.reject(new Error('no SIMD'))");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs a browser with WebAssembly SIMD");
});
