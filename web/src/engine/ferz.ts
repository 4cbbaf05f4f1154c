// The library on the main thread. Only what is always quick is exported; the rest takes a Job.

import init from "../../generated/ferz";
import address from "../../generated/ferz_bg.wasm?url";

export type * from "../../generated/ferz";
export {
  attacks,
  chessName,
  conflict,
  fileName,
  parseSize,
  parseSquare,
  queenOutline,
  shades,
  svg,
  validate,
} from "../../generated/ferz";

/** Compiled once, and handed to every worker. */
export let compiled: WebAssembly.Module;

/** A file of the page did not arrive, which is no fault of the browser's. */
export class DownloadError extends Error {}

async function download(): Promise<ArrayBuffer> {
  const bytes = await fetch(address)
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  // An error page may come in the file's place, under any status.
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new DownloadError();
  return bytes;
}

export async function load(): Promise<void> {
  // Streaming compilation would fail on a host that does not know the file's media type.
  compiled = await WebAssembly.compile(await download());
  await init({ module_or_path: compiled });
}
