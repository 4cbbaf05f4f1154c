// What can be set in a search, besides its method.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Checkbox, Choice, Select } from "../../ui/controls";
import { firstBoard, isLocal, listOf, useSettings } from "./settings";
import type { Playback } from "./use-lesson";

/** The moves in a row that may gain nothing, once sideways moves are allowed. */
const SIDEWAYS = 100;

/** The numbers that each method goes by, and the values on offer. An address may hold others. */
const DIALS = [
  ["annealing", "temperature", [0.1, 0.3, 1, 3, 10]],
  ["annealing", "cooling", [0.9, 0.99, 0.997, 0.999, 0.9999]],
  ["genetic", "population", [4, 10, 20, 50, 100]],
  ["genetic", "mutation", [0, 0.1, 0.5, 0.8, 1]],
] as const;

export function Options(props: Playback & Navigation): VNode {
  const { watch, methods } = useText();
  const { address, go, frame, latest } = props;
  return (
    <div class="row wide options">
      <Choice
        label={watch.order}
        options={["columns", "rows"] as const}
        nameOf={(by) => watch[by]}
        value={address.by}
        onChange={(by) => go({ by, step: 0 })}
      />
      {address.method === "hill-climbing" && (
        <Checkbox
          label={methods.sideways}
          value={address.sideways > 0}
          onChange={(allowed) => go({ sideways: allowed ? SIDEWAYS : 0 })}
        />
      )}
      {DIALS.filter(([method]) => method === address.method).map(([, name, values]) => (
        <Select
          key={name}
          label={methods.dials[name]}
          options={[...new Set([...values, address[name]])].sort((a, b) => a - b)}
          nameOf={(value) => `${methods.dials[name]} ${methods.decimal(value)}`}
          value={address[name]}
          onChange={(value) => go({ [name]: value, step: Math.min(address.step, 1) })}
        />
      ))}
      {isLocal(address.method) ? (
        <OwnStart {...props} />
      ) : (
        <Checkbox
          label={watch.everySquare}
          value={address.squares}
          onChange={(squares) => go({ squares, step: frame?.twin ?? latest?.step ?? address.step })}
        />
      )}
    </div>
  );
}

/** The board on show, or else the random first one, becomes the reader's own to change. */
function OwnStart({ address, go, lesson, step }: Playback & Navigation): VNode {
  const { methods } = useText();
  const { puzzle, by } = address;
  const { start } = useSettings(address);
  // The wish is kept until there is a lesson to take the board from.
  const [wished, wish] = useState(false);
  useEffect(() => {
    if (!wished || !lesson) return;
    wish(false);
    void lesson.seek(Math.max(step, 1)).then(({ placed }) => {
      const list = listOf([...puzzle.queens, ...placed], by);
      // A line with no open square leaves no board to take.
      go({ start: firstBoard(list, puzzle, by) ? list : "", step: 1 });
      document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
    });
  }, [wished, lesson, step, puzzle, by, go]);
  return (
    <Checkbox
      label={methods.ownStart}
      value={start !== undefined}
      onChange={(own) => (own ? wish(true) : go({ start: "", step: 1 }))}
    />
  );
}
