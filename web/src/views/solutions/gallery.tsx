import type { ComponentChildren, VNode } from "preact";
import { memo } from "preact/compat";
import { useEffect, useRef } from "preact/hooks";

import { Miniature } from "../../board/miniature";
import { MAX_GRID_SIZE } from "../../board/model";
import type { Puzzle } from "../../engine/ferz";
import { useText } from "../../text";
import type { Listing, Solution } from "./list";

/** As a list, unless that is too long to be of use to the eye or the ear. */
export function spelled(solution: Solution): string | undefined {
  if (solution.length > MAX_GRID_SIZE) return undefined;
  return `[${solution.map(([, column]) => column).join(", ")}]`;
}

interface Props {
  puzzle: Puzzle;
  unique: boolean;
  chosen?: Solution;
  onPick: (solution: Solution) => void;
}

export function Gallery(props: Props & Partial<Listing> & { children: ComponentChildren }): VNode {
  const { puzzle, unique, chosen, onPick, groups = [], state, more, children } = props;
  return (
    <div class="gallery">
      {groups.map((group, index) => (
        <Group
          key={index}
          {...{ puzzle, unique, onPick, group, index }}
          chosen={group.find((solution) => solution === chosen)}
        />
      ))}
      <div class="rest aside">
        {state === "paused" && more && <More key={groups.length} onAsk={more} />}
        {children}
      </div>
    </div>
  );
}

const Group = memo((props: Props & { group: Solution[]; index: number }) => {
  const { puzzle, unique, chosen, onPick, group, index } = props;
  const text = useText();
  const boards = group.map((solution, at) => (
    <button
      key={at}
      aria-label={spelled(solution) ?? text.board(puzzle.size)}
      aria-pressed={solution === chosen}
      onClick={() => onPick(solution)}
    >
      <Miniature size={puzzle.size} queens={solution} blocks={puzzle.blocks} tiny={unique} />
    </button>
  ));
  if (!unique) return <>{boards}</>;
  return (
    <section>
      <h2>{text.solutions.class(index + 1, group.length)}</h2>
      {boards}
    </section>
  );
});

/** A button that presses itself when it scrolls into view. */
function More({ onAsk }: { onAsk: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) onAsk();
    });
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, [onAsk]);
  return (
    <button ref={button} onClick={onAsk}>
      {useText().solutions.more}
    </button>
  );
}
