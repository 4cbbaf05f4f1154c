import { defineConfig } from "@playwright/test";

// The page is tested away from the root, where an absolute address in it would fail.
const PATH = "/under/any/path/";
const port = Number(process.env.FERZ_TEST_PORT ?? 8009);
const baseURL = `http://localhost:${port}${PATH}`;

export default defineConfig({
  testDir: "tests",
  reporter: "dot",
  // These bound a hang. No test is about speed.
  timeout: 120_000,
  expect: { timeout: 40_000 },
  use: {
    baseURL,
    // It would answer the requests that tests mean to hold up. The tests of it allow it.
    serviceWorkers: "block",
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: {
    command: `node_modules/.bin/vite preview --base ${PATH} --port ${port} --strictPort`,
    url: baseURL,
  },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
});
