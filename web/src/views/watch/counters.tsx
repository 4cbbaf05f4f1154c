// The four figures that say most about a method's search so far.

import type { VNode } from "preact";

import type { Address } from "../../address";
import type { Frame } from "../../engine/ferz";
import { type Text, useText } from "../../text";
import { Fitted } from "../../ui/words";
import { isLocal } from "./settings";

type Figures = Partial<Record<keyof Text["watch"]["tally"], number>>;

function figuresOf({ method, temperature, cooling }: Address, frame?: Frame): Figures {
  const { placements, squares_tested, dead_ends, solutions, moves, worse_moves } =
    frame?.effort ?? {};
  const pairs = frame?.course.at(-1)?.[1];
  if (method === "annealing") {
    // The first try is at the first temperature.
    const now = temperature * cooling ** Math.max(0, (squares_tested ?? 0) - 1);
    return { tries: squares_tested, temperature: now, worse_moves, pairs };
  }
  if (method === "genetic") {
    const { boards = [], perfect } = frame?.population ?? {};
    const fittest = Math.max(0, ...boards.map(([, fitness]) => fitness));
    return { children: moves, fittest, perfect, pairs };
  }
  return {
    placements,
    squares_tested,
    ...(isLocal(method) ? { pairs } : { dead_ends }),
    solutions,
  };
}

export function Counters({ address, frame }: { address: Address; frame?: Frame }): VNode {
  const text = useText();
  return (
    <dl class="counters">
      {Object.entries<number | undefined>(figuresOf(address, frame)).map(([name, figure]) => (
        <div key={name}>
          <dt>{text.watch.tally[name as keyof Figures]}</dt>
          <dd>
            <Fitted>{text.number(figure ?? 0)}</Fitted>
          </dd>
        </div>
      ))}
    </dl>
  );
}
