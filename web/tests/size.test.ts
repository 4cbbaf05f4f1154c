import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test } from "@playwright/test";

test("the whole folder is under 800 KB compressed", () => {
  const entries = readdirSync("dist", { recursive: true, withFileTypes: true });
  const files = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`web/dist is ${Math.round(bytes / 1000)} KB with gzip.`);
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  expect(bytes).toBeLessThan(800_000);
});
