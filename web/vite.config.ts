import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the folder be served from any path.
  base: "./",
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
  worker: { format: "es" },
});
