// Reads the fields of a link, forgiving what mail and chat programs do to it.

/** A field: its value when it is left out, and its reader, which may throw. `String` writes it. */
export interface Field<T> {
  usual: T;
  read: (text: string) => T;
}

export function oneOf<T>(choices: readonly T[], usual: T): Field<T> {
  const read = (text: string): T => {
    const choice = choices.find((it) => String(it) === text);
    if (choice === undefined) throw new RangeError(text);
    return choice;
  };
  return { usual, read };
}

export function flag(usual: boolean): Field<boolean> {
  return { usual, read: (text) => oneOf([0, 1], 0).read(text) === 1 };
}

function number(form: RegExp, usual: number, least: number, most: number): Field<number> {
  const read = (text: string): number => {
    if (!form.test(text) || +text < least || +text > most) throw new RangeError(text);
    return Number(text);
  };
  return { usual, read };
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Field<number> {
  return number(/^\d+$/, least, least, most);
}

export function decimal(usual: number, least: number, most: number): Field<number> {
  return number(/^\d*\.?\d+$/, usual, least, most);
}

/** The fields of a link. Whatever cannot be read is passed over, and noted in `ignored`. */
export class Link {
  readonly ignored: string[] = [];
  readonly #unread: URLSearchParams;

  constructor(hash: string) {
    // Mail and chat programs add `?` and escape `&`.
    this.#unread = new URLSearchParams(hash.slice(1).replace(/\?|&amp;/g, "&"));
  }

  one<T>(key: string, { usual, read }: Field<T>): T {
    return this.#take(key, (value) => [value], read)[0] ?? usual;
  }

  list<T>(key: string, read: (text: string) => T): T[] {
    return this.#take(key, (value) => value.split(/[, ]/).filter(Boolean), read);
  }

  /** Notes the fields that nobody asked for, but for those that only track a link's visitors. */
  finish(): string[] {
    const unknown = [...this.#unread].filter(([key]) => !key.startsWith("utm_"));
    return [...this.ignored, ...unknown.map((field) => field.filter(Boolean).join("="))];
  }

  #take<T>(key: string, split: (value: string) => string[], read: (text: string) => T): T[] {
    const texts = this.#unread.getAll(key).flatMap(split);
    this.#unread.delete(key);
    return texts.flatMap((text) => {
      try {
        // A link at the end of a sentence takes the punctuation with it.
        return [read(text.replace(/[^\p{L}\p{N}]{1,4}$/u, ""))];
      } catch {
        this.ignored.push(`${key}=${text}`);
        return [];
      }
    });
  }
}
