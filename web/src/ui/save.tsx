import type { VNode } from "preact";

import { Button } from "./controls";
import { type Message, messageOf } from "./notice";

const LEAST_PNG_WIDTH = 1600;

interface Props {
  /** The file's name, without its ending. */
  name: string;
  label: (kind: string) => string;
  /** Gives the picture as SVG. Without it there is nothing to save. */
  draw?: () => string | Promise<string>;
  tell: (message: Message) => void;
}

/** A button for each kind of file that a picture can be saved as. */
export function Save({ name, label, draw, tell }: Props): VNode {
  const save = async (kind: string): Promise<void> => {
    try {
      const picture = new Blob([(await draw?.()) ?? ""], { type: "image/svg+xml" });
      download(
        kind === "SVG" ? picture : await rasterized(picture),
        `${name}.${kind.toLowerCase()}`,
      );
    } catch (error) {
      tell(messageOf(error));
    }
  };
  return (
    <>
      {["SVG", "PNG"].map((kind) => (
        <Button
          key={kind}
          kind="quiet"
          icon="save"
          label={label(kind)}
          disabled={!draw}
          onClick={() => void save(kind)}
        >
          {kind}
        </Button>
      ))}
    </>
  );
}

function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Some browsers read the address only once the reader has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function rasterized(picture: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const width = Math.max(LEAST_PNG_WIDTH, image.width);
  const canvas = new OffscreenCanvas(width, Math.round((width * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
