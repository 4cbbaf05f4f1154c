// A count shared among workers. It keeps its finished units, so it can stop and go on at any time,
// even after the page was closed.

import type { Remote } from "comlink";

import type { Counter } from "../../../generated/ferz";
import { spell } from "../../address";
import { range } from "../../board/model";
import type { Approximation, Puzzle } from "../../engine/ferz";
import { Job, nullPastLimit } from "../../engine/job";
import { Shelf } from "../../storage";
import { type StoredUnits, Units } from "./units";

/** A count that has done less than this part in these seconds pauses for a dry run. */
const GLANCE = { seconds: 2, part: 1 / 8 };
const DRY_RUN_SECONDS = 8;
/** A count that has more seconds than this to go waits for the reader's word. */
const LONGEST_UNASKED = 30;
/** The first units to finish are the cheap ones, so the dry run weighs as much as this many. */
const DRY_RUN_UNITS = 24;
const SECONDS_BETWEEN_REPORTS = 0.1;
/** A quicker count is not worth another's place on the shelf. */
const LEAST_SECONDS_STORED = 0.5;

/** `waiting` is for a board that is not on show; `beyond` is past the library's limits. */
export type Phase =
  "waiting" | "counting" | "estimating" | "asking" | "stopped" | "done" | "beyond";

interface Stored {
  phase: Phase;
  units: StoredUnits;
  total?: string;
  seconds: number;
  workerSeconds: number;
  estimate?: number | null;
  approximation?: Approximation;
}

const shelf = new Shelf<Stored>("counts");

export class Counting extends EventTarget {
  phase: Phase = "waiting";
  workers = 1;
  total?: bigint;
  failure?: unknown;
  /** The time spent counting. */
  seconds = 0;
  /** The best figure so far, for as long as there is no exact one. */
  approximation?: Approximation;

  readonly #job = new Job();
  #units = new Units();
  #workerSeconds = 0;
  /** What the dry run gave for one worker; `null` if it gave nothing in time. */
  #estimate?: number | null;

  constructor(readonly puzzle: Puzzle) {
    super();
    const stored = shelf.get(spell(puzzle));
    if (!stored) return;
    ({ phase: this.phase, seconds: this.seconds, approximation: this.approximation } = stored);
    ({ workerSeconds: this.#workerSeconds, estimate: this.#estimate } = stored);
    this.#units = new Units(stored.units);
    if (stored.total) this.total = BigInt(stored.total);
    if (this.busy) this.phase = "waiting";
  }

  get busy(): boolean {
    return this.phase === "counting" || this.phase === "estimating";
  }

  /** From 0 to 1. */
  get part(): number {
    return this.phase === "done" ? 1 : this.#units.done / this.#units.count;
  }

  /** Nothing, until there is a sound basis for it. */
  get secondsLeft(): number | undefined {
    const { done, count: units } = this.#units;
    if (!this.#estimate && done < Math.min(DRY_RUN_UNITS, units / 2)) return undefined;
    const supposed = this.#estimate ? DRY_RUN_UNITS : 0;
    const spent = this.#workerSeconds + (supposed * (this.#estimate ?? 0)) / units;
    return ((spent / (done + supposed)) * (units - done)) / this.workers;
  }

  /** Goes on with the count, or after its end does it again. */
  start(): void {
    if (this.phase === "done") {
      this.#units = new Units();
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

  /** Keeps an approximate figure, unless it has a better one. */
  learn(found: Approximation): void {
    if (found.error >= (this.approximation?.error ?? Infinity) || found.log10 === -Infinity) return;
    this.approximation = found;
    this.#store();
    this.#report();
  }

  /** What another tab, or an earlier count, has taken further is left alone. */
  #store(): void {
    const [board, units] = [spell(this.puzzle), this.#units.toJSON()];
    const old = new Units(shelf.get(board)?.units);
    const isBehind = old.cut === units.cut && old.done > this.#units.done;
    if (isBehind || !units.cut || this.seconds < LEAST_SECONDS_STORED) return;
    const { phase, seconds, approximation } = this;
    const [workerSeconds, estimate] = [this.#workerSeconds, this.#estimate];
    const total = this.total?.toString();
    shelf.set(board, { phase, units, total, seconds, workerSeconds, estimate, approximation });
  }

  #enter(phase: Phase, work?: () => Promise<void>, failure?: unknown): void {
    this.#job.stop();
    [this.phase, this.failure] = [phase, failure];
    work?.().catch((error: unknown) => this.#enter("stopped", undefined, error));
    this.#store();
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
      this.#workerSeconds += seconds * Math.min(this.workers, this.#units.count);
      if (total === null) return this.#enter("beyond");
      if (total !== undefined) {
        this.total = total;
        return this.#enter("done");
      }
      const slow = this.seconds > GLANCE.seconds && this.part < GLANCE.part;
      if (slow && this.#estimate === undefined) {
        return this.#enter("estimating", () => this.#dryRun());
      }
      this.#store();
      this.#report();
    }
  }

  /** Every worker makes the dry run, since each is slower beside the others than it is alone. */
  async #dryRun(): Promise<void> {
    const estimate = async (): Promise<number | undefined> =>
      (await this.#hire()).estimate(DRY_RUN_SECONDS);
    const estimates = await Promise.all(range(this.workers).map(estimate));
    const known = estimates.filter((it) => it !== undefined).sort((a, b) => a - b);
    this.#estimate = known[known.length >> 1] ?? null;
    if ((this.secondsLeft ?? Infinity) > LONGEST_UNASKED) this.#enter("asking");
    else this.start();
  }

  /** Units that another release of the page cut differently are of no use to this one. */
  async #hire(): Promise<Remote<Counter>> {
    const counter = await new (await this.#job.engine()).Counter(this.puzzle);
    const [cut, count] = await Promise.all([counter.cut(), counter.units()]);
    if (cut !== this.#units.cut) this.#units = new Units({ cut, count });
    return counter;
  }

  /** Each worker takes the next unit that has no value yet. */
  async #share(): Promise<bigint> {
    const first = await this.#hire();
    const [units, taken] = [this.#units, new Set<number>()];
    const work = async (counter: Remote<Counter>): Promise<void> => {
      for (let unit; (unit = units.take(taken)) !== undefined;) {
        units.finish(unit, await counter.unit(unit));
      }
    };
    const helpers = Math.min(this.workers, units.count - units.done) - 1;
    await Promise.all([work(first), ...range(helpers).map(() => this.#hire().then(work))]);
    return first.total(units.sum);
  }
}
