// The units of one count: which are finished, and what they add up to.

/** As it is stored. Units are handed out in order, so few before `next` are ever `open`. */
export interface StoredUnits {
  cut: string;
  count: number;
  next: number;
  open: number[];
  sum: string;
}

export class Units {
  readonly cut: string;
  readonly count: number;
  sum: bigint;
  #next: number;
  readonly #open: Set<number>;

  constructor({
    cut = "",
    count = Infinity,
    next = 0,
    open = [],
    sum = "0",
  }: Partial<StoredUnits> = {}) {
    [this.cut, this.count, this.sum] = [cut, count, BigInt(sum)];
    [this.#next, this.#open] = [next, new Set(open)];
  }

  get done(): number {
    return this.#next - this.#open.size;
  }

  /** A unit that is neither finished nor among those that this run has `taken`, which it joins. */
  take(taken: Set<number>): number | undefined {
    let unit = [...this.#open].find((it) => !taken.has(it));
    if (unit === undefined && this.#next < this.count) this.#open.add((unit = this.#next++));
    if (unit !== undefined) taken.add(unit);
    return unit;
  }

  finish(unit: number, value: bigint): void {
    if (this.#open.delete(unit)) this.sum += value;
  }

  toJSON(): StoredUnits {
    const { cut, count, sum } = this;
    return { cut, count, next: this.#next, open: [...this.#open], sum: String(sum) };
  }
}
