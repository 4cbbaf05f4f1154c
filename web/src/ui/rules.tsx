// The choice of the rules, and what each of them says.

import type { ComponentChildren, VNode } from "preact";

import { RULES } from "../address";
import { crossesOn } from "../board/cross";
import { Miniature } from "../board/miniature";
import { MAX_GRID_SIZE, emptyPuzzle, squaresOf } from "../board/model";
import { readRegions } from "../board/regions";
import { type Puzzle, type Rules, type Square, shades } from "../engine/ferz";
import type { Navigation } from "../navigation";
import { useText } from "../text";
import { Choice } from "./controls";

export function RulesChoice({ address, go, ordered, order }: Navigation): VNode {
  const { play } = useText();
  const { puzzle, paint, level } = address;
  const choose = (rules: Rules): void => {
    const size = Math.min(puzzle.size, MAX_GRID_SIZE);
    if (rules === "regions") order({ size, rules, level });
    else go({ puzzle: emptyPuzzle(size, rules) });
  };
  return (
    <Choice
      label={play.rules}
      options={RULES}
      nameOf={(rules) => play.ruleNames[rules]}
      value={ordered?.rules ?? (paint.length > 0 ? "regions" : puzzle.rules)}
      onChange={choose}
    />
  );
}

/** On the torus she stands off the middle, so that her diagonals are seen to come round. */
function sample(rules: Rules): Puzzle {
  const queen: Square = rules === "toroidal" ? [2, 1] : [2, 2];
  const regions = rules === "regions" ? readRegions("AABBB/AACCB/ADCCC/DDECC/DEEEC") : [];
  return { ...emptyPuzzle(5, rules), regions, queens: [queen] };
}

/** The rules in words, beside a picture of the squares that a queen rules out. */
export function Goal(props: { puzzle: Puzzle; children?: ComponentChildren }): VNode {
  const { play } = useText();
  const { size, rules } = props.puzzle;
  const picture = sample(rules);
  const shading = shades(picture);
  const attacked = squaresOf(picture.size).filter((_, index) => shading[index] === "attacked");
  return (
    <section class="goal">
      <Miniature {...picture}>
        <path class="reach" d={crossesOn(attacked, 0.3)} />
      </Miniature>
      <div class="row wide">{props.children ?? <h2>{play.ruleNames[rules]}</h2>}</div>
      <p class="aside">{play.goals[rules](size)}</p>
    </section>
  );
}
