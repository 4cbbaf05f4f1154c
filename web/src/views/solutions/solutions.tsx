import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { ungrouped } from "../../address";
import { isEmpty } from "../../board/model";
import type { Decision, Puzzle } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { solve } from "../../engine/questions";
import { type Outcome, useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Choice, IconButton } from "../../ui/controls";
import { JobControl, isStopped } from "../../ui/job-control";
import { NumberField } from "../../ui/number-field";
import { Stage } from "../../ui/stage";
import { Answer, wordsFor } from "../answer";
import { decided } from "../scenes";
import { Gallery, spelled } from "./gallery";
import { Catalogue, type Listing, type Solution, count, list } from "./list";

/** The first solution in order can take years to find, so after a moment any other stands in. */
async function standIn(job: Job<Decision>, puzzle: Puzzle): Promise<void> {
  await job.sleep(0.4);
  await solve(job, puzzle);
}

interface Page extends Listing {
  catalogue: Catalogue;
  /** The number of groups on earlier pages. */
  before: number;
  chosen?: Solution;
  listing: Outcome;
}

/** The page that holds the picked solution. */
function usePage({ address, amend }: Navigation): Page {
  const { puzzle, solution, image } = address;
  const unique = address.unique && isEmpty(puzzle);
  const catalogue = useMemo(() => new Catalogue(puzzle, unique), [puzzle, unique]);
  const index = (solution - 1) % catalogue.groupsAPage;
  const before = solution - 1 - index;
  const listing = useJob(list, catalogue, before);
  const { groups = [], state = "searching" } = listing;
  const last = Math.max(listing.length ?? Infinity, 1);
  useLayoutEffect(() => {
    if (solution > last) amend({ solution: last });
  }, [solution, last, amend]);
  const chosen = groups[index]?.[image - 1] ?? groups[index]?.[0];
  return { catalogue, before, groups, state, chosen, listing };
}

export function Solutions(navigation: Navigation): VNode {
  const text = useText();
  const { puzzle } = navigation.address;
  const page = usePage(navigation);
  const { catalogue, before, groups, state, listing } = page;
  const [totals, other] = [useJob(count, puzzle), useJob(standIn, puzzle)];
  // Any solution may stand in at the start, but with no number, and not for one that was asked for.
  const standsIn = !page.chosen && navigation.address.solution === 1 && !!other.solution?.[0];
  const solution = standsIn ? other.solution : page.chosen;
  const total = state === "no more" && !before ? BigInt(groups.flat().length) : totals.total;
  const none = total === 0n || other.solution?.length === 0;
  const stopped = isStopped(listing, totals, other);
  const found = { ...other, solution: page.chosen ?? other.solution, total, stopped };
  const caption = (total: bigint): string => text.solutions.total(total, totals.classes);
  const jobs: [Outcome, boolean][] = [
    [listing, state === "searching"],
    [totals, total === undefined],
    [other, !found.solution],
  ];
  return (
    <Stage navigation={navigation} scene={decided(puzzle, { ...other, solution })}>
      <Answer words={wordsFor(puzzle, found, text, caption)} />
      {!none && (
        <>
          <div class="row wide paging">
            <Pager
              {...page}
              {...navigation}
              standsIn={standsIn}
              last={catalogue.unique ? totals.classes : total}
            />
            {isEmpty(puzzle) && <Grouping {...navigation} />}
          </div>
          <Gallery {...page} onPick={navigation.amend}>
            <div class="rest aside">
              {state === "too open" && <p role="status">{text.solutions.tooOpen}</p>}
              {state === "too far" && <p role="status">{text.solutions.tooFar}</p>}
              {state === "searching" && !stopped && <p class="late">{text.searching}</p>}
            </div>
          </Gallery>
          <div class="row wide as-list">
            <AsList solution={solution} standsIn={standsIn} />
            <JobControl jobs={jobs} />
          </div>
        </>
      )}
    </Stage>
  );
}

function Pager(props: Page & Navigation & { standsIn: boolean; last?: bigint | null }): VNode {
  const { catalogue, before, state, standsIn, last, address, amend, tell } = props;
  const text = useText();
  const end = before + catalogue.groupsAPage;
  const turn = (before: number) => () => amend({ solution: before + 1, image: 1 });
  const more = state === "page is full" && end < (last ?? Infinity);
  const { earlier, later, goTo } = text.solutions;
  const jump = (typed: string): void => {
    const number = Number(ungrouped(typed));
    if (!Number.isInteger(number) || number < 1) return tell({ title: "badNumber" });
    tell();
    amend({
      solution: Math.min(number, Number(last ?? Infinity), Number.MAX_SAFE_INTEGER),
      image: 1,
    });
  };
  return (
    <div class="pager">
      <IconButton
        icon="back"
        label={earlier}
        disabled={!before}
        onClick={turn(before - catalogue.groupsAPage)}
      />
      <NumberField
        label={goTo(catalogue.unique)}
        value={standsIn ? "?" : text.number(address.solution)}
        onEnter={jump}
      />
      <IconButton icon="forward" label={later} disabled={!more} onClick={turn(end)} />
    </div>
  );
}

function AsList({ solution, standsIn }: { solution?: Solution; standsIn: boolean }): VNode {
  const { listMeans, solutions } = useText();
  const list = solution && spelled(solution);
  return (
    <p class="aside" tabIndex={0}>
      {standsIn && `${solutions.standIn} `}
      {list && <code>{list}</code>} {list && listMeans}
    </p>
  );
}

function Grouping({ address, go }: Navigation): VNode {
  const { solutions } = useText();
  return (
    <Choice
      label={solutions.arrange}
      options={[false, true]}
      nameOf={(unique) => (unique ? solutions.bySymmetry : solutions.all)}
      value={address.unique}
      onChange={(unique) => go({ unique, solution: 1, image: 1 })}
    />
  );
}
