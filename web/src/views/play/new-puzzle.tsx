// The ways to another puzzle, and the links to this one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Address, LEVELS, format } from "../../address";
import { emptyPuzzle } from "../../board/model";
import { NO_MOVES } from "../../board/moves";
import { PAINTED_SIZES, blankPaint } from "../../board/regions";
import { todaysOrder } from "../../maker";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Button, Choice } from "../../ui/controls";

interface Props extends Navigation {
  isTimed: boolean;
  /** What goes with a shared link. */
  boast?: string;
}

export function NewPuzzle(props: Props): VNode {
  const { play } = useText();
  const { address, go, ordered, order } = props;
  const [{ size, rules }, { level }] = [address.puzzle, ordered ?? address];
  const paint = (): void => {
    const side = Math.min(Math.max(size, PAINTED_SIZES.least), PAINTED_SIZES.most);
    go({ puzzle: emptyPuzzle(side), paint: blankPaint(side) });
  };
  return (
    <section class="new-puzzle">
      <div class="row">
        <Button onClick={() => order({ size, rules, level })}>{play.newPuzzle}</Button>
        <Button onClick={() => order(todaysOrder())}>{play.today}</Button>
        {rules === "regions" && (
          <Choice
            label={play.level}
            options={LEVELS}
            nameOf={(level) => play.levels[level]}
            value={level}
            onChange={(level) => order({ size, rules, level })}
          />
        )}
      </div>
      <div class="row links">
        <Links {...props} />
        {rules === "regions" && (
          <Button kind="quiet" icon="paint" onClick={paint}>
            {play.paintYours}
          </Button>
        )}
      </div>
    </section>
  );
}

/** A link holds the board as it stands. A game can also be shared without the player's moves. */
function Links({ address, tell, isTimed, boast }: Props): VNode {
  const { play } = useText();
  const [copied, setCopied] = useState<[button: string, of: Address]>();
  const copy = async (button: string, shared: Address): Promise<void> => {
    const url = new URL(format(shared), location.href).href;
    try {
      // A phone has a sheet of its own for sharing.
      if (
        button === play.share &&
        "share" in navigator &&
        matchMedia("(pointer: coarse)").matches
      ) {
        return await navigator.share({ url, text: boast });
      }
      await navigator.clipboard.writeText(url);
      setCopied([button, address]);
    } catch (error) {
      const isCancelled = error instanceof Error && error.name === "AbortError";
      if (!isCancelled) tell({ title: "notCopied" });
    }
  };
  const button = (name: string, icon: "link" | "share", shared: Address): VNode => {
    const isCopied = copied?.[0] === name && copied[1] === address;
    return (
      <Button kind="quiet" icon={isCopied ? "check" : icon} onClick={() => void copy(name, shared)}>
        <span class="steady" data-usual={name}>
          {isCopied ? play.copied : name}
        </span>
      </Button>
    );
  };
  return (
    <>
      {isTimed && button(play.share, "share", { ...address, moves: NO_MOVES })}
      {button(play.copyLink, "link", address)}
    </>
  );
}
