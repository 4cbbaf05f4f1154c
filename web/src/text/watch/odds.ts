/** The chance of a worse move, which is never quite 0 or 1, rounded as the library rounds it. */
export function odds(chance: number): string {
  return chance < 0.005 ? "< 1%" : `${Math.min(99, Math.round(100 * chance))}%`;
}
