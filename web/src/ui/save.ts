import { type Puzzle, svg } from "../engine/ferz";

const PNG_WIDTH = 1600;

/** Downloads the library's picture of a board. */
export async function save(puzzle: Puzzle, kind: "svg" | "png"): Promise<void> {
  const picture = new Blob([svg(puzzle)], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(kind === "svg" ? picture : await rasterized(picture));
  link.download = `queens-${puzzle.size}.${kind}`;
  link.click();
  // Some browsers read the address only once the reader has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function rasterized(picture: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(
    PNG_WIDTH,
    Math.round((PNG_WIDTH * image.height) / image.width),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
