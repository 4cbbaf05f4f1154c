// What the browser keeps between visits. Where that is forbidden or full, the page does without.

export function recall(name: string): string {
  try {
    return localStorage.getItem(`ferz-${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, text: string): void {
  try {
    localStorage.setItem(`ferz-${name}`, text);
  } catch {
    // It lasts until the page is closed.
  }
}

/** Enough for months of daily puzzles, and small beside a browser's quota. */
const MOST_ON_A_SHELF = 100;

/** Records by key. Once it is full, the one that was put there longest ago makes room. */
export class Shelf<Record> {
  constructor(private readonly name: string) {}

  get(key: string): Record | undefined {
    return this.#all().get(key);
  }

  set(key: string, record: Record): void {
    const others = [...this.#all()].filter(([other]) => other !== key);
    remember(this.name, JSON.stringify([...others, [key, record]].slice(-MOST_ON_A_SHELF)));
  }

  #all(): Map<string, Record> {
    try {
      return new Map(JSON.parse(recall(this.name)) as [string, Record][]);
    } catch {
      return new Map();
    }
  }
}
