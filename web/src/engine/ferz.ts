// The library on the main thread. Only what needs no search is exported; the rest takes a Job.

import init from "../../generated/ferz";
import address from "../../generated/ferz_bg.wasm?url";

export type { Puzzle, Branch, Event, Frame, Shade, Square, Tally } from "../../generated/ferz";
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

export async function load(): Promise<void> {
  // Streaming compilation would fail on a host that does not know the file's media type.
  compiled = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  await init({ module_or_path: compiled });
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
