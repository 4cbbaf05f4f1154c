// The genetic algorithm's boards: the latest child beside its parents, and the population.

import type { VNode } from "preact";

import type { Address } from "../../address";
import { Miniature } from "../../board/miniature";
import { nameOf, range } from "../../board/model";
import type { Child, Frame, Individual } from "../../engine/ferz";
import { useText } from "../../text";

interface Props {
  address: Address;
  frame?: Frame;
}

/** A board that is not there yet keeps its place, so that nothing moves when it comes. */
export function Family({ address, frame }: Props): VNode {
  const { methods } = useText();
  const { boards = [], parents = [] } = frame?.population ?? {};
  const child = frame?.event?.event === "child" ? frame.event : undefined;
  const roleOf = (place: number): string | undefined =>
    place === child?.replaces ? "new" : ["first", "second"][child?.parents.indexOf(place) ?? -1];
  const { size } = address.puzzle;
  const digits = `${address.population}${(size * (size - 1)) / 2}`.length;
  return (
    <div class="family">
      <div class="cross-over">
        {(["first", "second"] as const).map((role, at) => (
          <Member
            key={role}
            {...{ address, child }}
            title={child ? methods.board(child.parents[at as 0 | 1] + 1) : methods.parent}
            board={child && parents[at]}
            parts={[role]}
          />
        ))}
        <Member
          {...{ address, child }}
          title={methods.child}
          board={child && [child.queens, child.fitness]}
          parts={["first", "second", "mutation"]}
        />
      </div>
      <ol class="population" aria-label={methods.population} style={{ "--digits": digits }}>
        {range(address.population).map((place) => (
          <li key={place} class={roleOf(place)}>
            <Member address={address} title={String(place + 1)} board={boards[place]} />
          </li>
        ))}
      </ol>
    </div>
  );
}

interface MemberProps {
  address: Address;
  title: string;
  board?: Individual;
  child?: Child;
  /** The parts of the child to tint. A board of the population has none. */
  parts?: ("first" | "second" | "mutation")[];
}

function Member({ address: { puzzle, by }, title, board, child, parts }: MemberProps): VNode {
  const { methods } = useText();
  const { size, blocks } = puzzle;
  const [queens = [], fitness] = board ?? [];
  const lines = (from: number, to: number): string =>
    by === "rows" ? `M0 ${from}H${size}V${to}H0z` : `M${from} 0V${size}H${to}V0z`;
  const outlines = child && {
    first: lines(0, child.cut),
    second: lines(child.cut, size),
    mutation: child.from && `M${child.column ?? 0} ${child.row ?? 0}h1v1h-1z`,
  };
  const label = parts && board && queens.map((it) => nameOf(it, size)).join(" ");
  return (
    <figure>
      <Miniature {...{ size, blocks, label }} queens={[...puzzle.queens, ...queens]} tiny={!parts}>
        {parts?.map((part) => (
          <path key={part} class={part} d={outlines?.[part]} />
        ))}
      </Miniature>
      <figcaption>
        {title}
        {board && ": "}
        <b title={methods.fitness}>{fitness}</b>
      </figcaption>
    </figure>
  );
}
