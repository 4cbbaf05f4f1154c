import type { Event } from "../engine/ferz";

export type Amount = number | bigint;

/** A step of the search. A solution is put in words apart, since its list needs explaining. */
export type Step = Exclude<Event, { event: "solution" }>;

/** What a sentence about a step is made from. */
export interface Names {
  /** The library's own sentence. */
  english: string;
  square: (row: number, column: number) => string;
  file: (column: number) => string;
  rank: (row: number) => number;
  byRows: boolean;
}

/** Some rows, or some columns, with their names as one text. */
export interface Lines {
  areRows: boolean;
  count: number;
  names: string;
}

/** Some rows, columns or regions that a hint speaks of. */
export interface Named {
  kind: "row" | "column" | "region";
  names: string[];
}

export interface Formats {
  number: (amount: Amount) => string;
  /** Short enough for a square: 1.2K. */
  briefly: (amount: Amount) => string;
  percent: (part: number) => string;
  /** An approximate count, from its logarithm: ≈ 2.41 × 10^117. */
  roughly: (log10: number) => string;
  /** A relative error: ± 1.9%. */
  giveOrTake: (part: number) => string;
  duration: (seconds: number) => string;
  /** A, B and C. */
  list: (names: readonly string[]) => string;
  /** A day that is given as `2026-12-30`. */
  day: (date: string) => string;
}

const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function formats(locale: string): Formats {
  const format = (options?: Intl.NumberFormatOptions): ((amount: Amount) => string) => {
    const formatter = new Intl.NumberFormat(locale, options);
    return (amount) => formatter.format(amount);
  };
  const compact = format({ notation: "compact" });
  const rounded = format({ maximumSignificantDigits: 3 });
  const mantissa = format({ minimumFractionDigits: 2 });
  const error = format({ style: "percent", maximumSignificantDigits: 2 });
  return {
    number: format(),
    briefly: (amount) => (amount < 10_000 ? String(amount) : compact(amount)),
    percent: format({ style: "percent", roundingMode: "floor" }),
    roughly(log10) {
      if (log10 < 6) return `≈ ${rounded(Math.round(10 ** log10))}`;
      // Rounding may carry 9.999 up to the next power.
      const [digits, carry] = (10 ** (log10 % 1)).toExponential(2).split("e");
      return `≈ ${mantissa(Number(digits))} × 10^${Math.floor(log10) + Number(carry)}`;
    },
    giveOrTake: (part) => `±\u00A0${error(part)}`,
    list: (names) => new Intl.ListFormat(locale === "en" ? "en-GB" : locale).format(names),
    day: (date) =>
      new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }),
    duration(seconds) {
      const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
      return format({ style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 })(
        seconds / length,
      );
    },
  };
}

/** The plural form of an amount. Past 2^53 its last six digits still decide it. */
export function pluralOf(locale: string, amount: Amount): Intl.LDMLPluralRule {
  const small = amount < 1e6 ? Number(amount) : 1e6 + Number(BigInt(amount) % 1_000_000n);
  return new Intl.PluralRules(locale).select(small);
}
