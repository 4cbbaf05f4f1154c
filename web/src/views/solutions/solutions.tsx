import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { isEmpty } from "../../board/model";
import type { Puzzle } from "../../engine/ferz";
import type { Job } from "../../engine/job";
import { solve } from "../../engine/questions";
import { useJob } from "../../engine/use-job";
import type { Navigation } from "../../navigation";
import { useText } from "../../text";
import { Choice } from "../../ui/controls";
import { JobControl, isStopped } from "../../ui/job-control";
import { Stage } from "../../ui/stage";
import { Answer, wordsFor } from "../answer";
import { solvedBy } from "../scenes";
import { Gallery, spelled } from "./gallery";
import { type Solution, count, list } from "./list";

/** The first solution in order can take years to find, so after a moment any other stands in. */
async function standIn(job: Job<{ solution: Solution }>, puzzle: Puzzle): Promise<void> {
  await job.sleep(0.4);
  await solve(job, puzzle);
}

export function Solutions(navigation: Navigation): VNode {
  const text = useText();
  const { puzzle } = navigation.address;
  const unique = navigation.address.unique && isEmpty(puzzle);
  const listing = useJob(list, puzzle, unique);
  const [totals, other] = [useJob(count, puzzle), useJob(standIn, puzzle)];
  const [picked, pick] = useState<Solution>();
  const { groups = [], state = "searching" } = listing;
  const listed = groups.flat();
  const solution = listed.find((it) => it === picked) ?? listed[0] ?? other.solution;
  const total = state === "complete" ? BigInt(listed.length) : totals.total;
  const none = total === 0n || solution?.length === 0;
  const stopped = isStopped(listing, totals, other);
  const caption = (total: bigint): string => text.solutions.total(total, totals.classes);
  return (
    <Stage navigation={navigation} scene={solvedBy(puzzle, solution)}>
      <Answer words={wordsFor(puzzle, { total, solution, stopped }, text, caption)} />
      <div class="row wide">
        {isEmpty(puzzle) && !none && <Grouping {...navigation} />}
        {solution && !none && <code>{spelled(solution)}</code>}
      </div>
      {!none && (
        <Gallery {...listing} puzzle={puzzle} unique={unique} chosen={solution} onPick={pick}>
          {state === "too open" && <p role="status">{text.solutions.tooOpen}</p>}
          {state === "searching" && !stopped && <p class="late">{text.searching}</p>}
          <JobControl
            jobs={[
              [listing, state === "searching"],
              [totals, total === undefined],
              [other, !solution],
            ]}
          />
        </Gallery>
      )}
    </Stage>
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
      onChange={(unique) => go({ unique })}
    />
  );
}
