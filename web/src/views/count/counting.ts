// A count shared among workers. It keeps its finished units, so it can stop and go on at any time.

import type { Remote } from "comlink";

import type { Counter } from "../../../generated/ferz";
import { range } from "../../board/model";
import type { Puzzle } from "../../engine/ferz";
import { Job, nullPastLimit } from "../../engine/job";

/** A count that has done less than this part in these seconds pauses for a dry run. */
const GLANCE = { seconds: 2, part: 1 / 8 };
const DRY_RUN_SECONDS = 8;
/** A count that has more seconds than this to go waits for the reader's word. */
const LONGEST_UNASKED = 30;
/** The first units to finish are the cheap ones, so the dry run weighs as much as this many. */
const DRY_RUN_UNITS = 24;
const SECONDS_BETWEEN_REPORTS = 0.1;

/** `waiting` is for a board that is not on show; `beyond` is past the library's limits. */
export type Phase =
  "waiting" | "counting" | "estimating" | "asking" | "stopped" | "done" | "beyond";

export class Counting extends EventTarget {
  phase: Phase = "waiting";
  workers = 1;
  total?: bigint;
  failure?: unknown;
  /** The time spent counting. */
  seconds = 0;

  readonly #job = new Job();
  readonly #values = new Map<number, bigint>();
  #units = Infinity;
  #workerSeconds = 0;
  /** What the dry run gave for one worker; `null` if it gave nothing in time. */
  #estimate?: number | null;

  constructor(readonly puzzle: Puzzle) {
    super();
  }

  get busy(): boolean {
    return this.phase === "counting" || this.phase === "estimating";
  }

  /** From 0 to 1. */
  get part(): number {
    return this.phase === "done" ? 1 : this.#values.size / this.#units;
  }

  /** Nothing, until there is a sound basis for it. */
  get secondsLeft(): number | undefined {
    const [done, units] = [this.#values.size, this.#units];
    if (!this.#estimate && done < Math.min(DRY_RUN_UNITS, units / 2)) return undefined;
    const supposed = this.#estimate ? DRY_RUN_UNITS : 0;
    const spent = this.#workerSeconds + (supposed * (this.#estimate ?? 0)) / units;
    return ((spent / (done + supposed)) * (units - done)) / this.workers;
  }

  /** Goes on with the count, or after its end does it again. */
  start(): void {
    if (this.phase === "done") {
      this.#values.clear();
      [this.total, this.seconds, this.#workerSeconds] = [undefined, 0, 0];
    }
    this.#enter("counting", () => this.#count());
  }

  stop(phase: "stopped" | "waiting"): void {
    if (this.busy) this.#enter(phase);
  }

  employ(workers: number): void {
    this.workers = workers;
    if (this.phase === "counting") this.start();
    else this.#report();
  }

  #enter(phase: Phase, work?: () => Promise<void>, failure?: unknown): void {
    this.#job.stop();
    [this.phase, this.failure] = [phase, failure];
    work?.().catch((error: unknown) => this.#enter("stopped", undefined, error));
    this.#report();
  }

  #report(): void {
    this.dispatchEvent(new Event("change"));
  }

  async #count(): Promise<void> {
    const sharing = this.#share().catch(nullPastLimit);
    for (;;) {
      const since = performance.now();
      const total = await Promise.race([sharing, this.#job.sleep(SECONDS_BETWEEN_REPORTS)]);
      const seconds = (performance.now() - since) / 1000;
      this.seconds += seconds;
      this.#workerSeconds += seconds * Math.min(this.workers, this.#units);
      if (total === null) return this.#enter("beyond");
      if (total !== undefined) {
        this.total = total;
        return this.#enter("done");
      }
      const slow = this.seconds > GLANCE.seconds && this.part < GLANCE.part;
      if (slow && this.#estimate === undefined) {
        return this.#enter("estimating", () => this.#dryRun());
      }
      this.#report();
    }
  }

  /** Every worker makes the dry run, since each is slower beside the others than it is alone. */
  async #dryRun(): Promise<void> {
    const estimate = async (): Promise<number | undefined> => {
      const counter = await this.#hire();
      this.#units = Number(await counter.units());
      return counter.estimate(DRY_RUN_SECONDS);
    };
    const estimates = await Promise.all(range(this.workers).map(estimate));
    const known = estimates.filter((it) => it !== undefined).sort((a, b) => a - b);
    this.#estimate = known[known.length >> 1] ?? null;
    if ((this.secondsLeft ?? Infinity) > LONGEST_UNASKED) this.#enter("asking");
    else this.start();
  }

  async #hire(): Promise<Remote<Counter>> {
    return new (await this.#job.engine()).Counter(this.puzzle, false);
  }

  /** Each worker takes the next unit that has no value yet. */
  async #share(): Promise<bigint> {
    const first = await this.#hire();
    const units = (this.#units = Number(await first.units()));
    let taken = 0;
    const work = async (counter: Remote<Counter>): Promise<void> => {
      while (taken < units) {
        const unit = taken++;
        if (!this.#values.has(unit)) this.#values.set(unit, await counter.unit(BigInt(unit)));
      }
    };
    const others = range(Math.min(this.workers, units) - 1).map(() => this.#hire().then(work));
    await Promise.all([work(first), ...others]);
    return first.total([...this.#values.values()].reduce((sum, value) => sum + value, 0n));
  }
}
