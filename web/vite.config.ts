import { readdirSync } from "node:fs";

import { type Plugin, defineConfig } from "vite";

/** Builds the service worker, with the names of the files that it is to keep. */
function serviceWorker(): Plugin {
  const fileName = "service-worker.js";
  return {
    name: "service-worker",
    apply: "build",
    enforce: "post",
    buildStart() {
      this.emitFile({ type: "chunk", id: "src/service-worker.ts", fileName });
    },
    generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const [chunk, files] = [bundle[fileName], [...assets, ...readdirSync("public")]];
      if (chunk?.type !== "chunk") throw new Error("the service worker was not built");
      chunk.code = `const FILES=${JSON.stringify(files)};${chunk.code}`;
    },
  };
}

export default defineConfig({
  // Relative addresses let the folder be served from any path.
  base: "./",
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
  plugins: [serviceWorker()],
});
