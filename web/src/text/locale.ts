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
}

export interface Formats {
  number: (amount: Amount) => string;
  /** Short enough for a square: 1.2K. */
  briefly: (amount: Amount) => string;
  percent: (part: number) => string;
  duration: (seconds: number) => string;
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
  return {
    number: format(),
    briefly: (amount) => (amount < 10_000 ? String(amount) : compact(amount)),
    percent: format({ style: "percent", roundingMode: "floor" }),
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
