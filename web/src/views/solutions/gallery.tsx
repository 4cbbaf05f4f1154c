// One page of solutions, as small boards to pick from.

import type { ComponentChildren, VNode } from "preact";
import { memo } from "preact/compat";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Miniature } from "../../board/miniature";
import { MAX_GRID_SIZE } from "../../board/model";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import type { Catalogue, Solution } from "./list";

/** As a list, unless that is too long to be of use to the eye or the ear. */
export function spelled(solution: Solution): string | undefined {
  if (solution.length > MAX_GRID_SIZE) return undefined;
  return `[${solution.map(([, column]) => column).join(", ")}]`;
}

interface Props {
  catalogue: Catalogue;
  chosen?: Solution;
  onPick: Navigation["amend"];
}

export function Gallery(
  props: Props & { groups: Solution[][]; before: number; children: ComponentChildren },
): VNode {
  const { catalogue, chosen, onPick, groups, before, children } = props;
  const gallery = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(gallery.current), [chosen]);
  return (
    <div class="gallery" ref={gallery}>
      {groups.map((group, index) => (
        <Group
          key={before + index}
          {...{ catalogue, onPick, group }}
          number={before + index + 1}
          chosen={group.find((solution) => solution === chosen)}
        />
      ))}
      {children}
    </div>
  );
}

/** Brings the picked board into sight. `scrollIntoView` would scroll the page as well. */
function reveal(gallery: HTMLElement | null): void {
  const board = gallery?.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
  if (!gallery || !board) return;
  const { left, right, top, bottom } = gallery.getBoundingClientRect();
  const hidden =
    board.right < left || board.left > right || board.bottom < top || board.top > bottom;
  if (hidden) gallery.scrollBy(board.left - left - 40, board.top - top - 40);
}

const Group = memo((props: Props & { group: Solution[]; number: number }) => {
  const { catalogue, chosen, onPick, group, number } = props;
  const { puzzle, unique } = catalogue;
  const text = useText();
  const numeral = unique ? undefined : text.number(number);
  const boards = group.map((solution, at) => (
    <button
      key={at}
      aria-label={[numeral, spelled(solution) ?? text.board(puzzle.size)].join(" ").trim()}
      aria-pressed={solution === chosen}
      onClick={() => onPick({ solution: number, image: at + 1 })}
    >
      <Miniature {...puzzle} queens={solution} tiny={unique} />
      {numeral}
    </button>
  ));
  if (!unique) return <>{boards}</>;
  return (
    <section>
      <h2>{text.solutions.class(number, group.length)}</h2>
      {boards}
    </section>
  );
});
