// The page as a reader meets it: by roles and names.

import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

export class Reader {
  readonly alert: Locator;
  readonly status: Locator;
  readonly headline: Locator;
  readonly queens: Locator;

  constructor(readonly page: Page) {
    this.alert = page.getByRole("alert");
    this.status = page.getByRole("status").first();
    this.headline = page.locator(".headline");
    this.queens = page.locator('[role=gridcell][aria-label*=", queen"]');
  }

  async open(address = ""): Promise<void> {
    await this.page.goto(`./#${address}`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name: string): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  counter(name: string): Locator {
    return this.page.locator(`dt:text-is("${name}") + dd`);
  }

  async expectQueens(squares: string): Promise<void> {
    const names = () =>
      this.queens.evaluateAll((all) => all.map((it) => it.ariaLabel?.split(",")[0]).sort());
    await expect.poll(async () => (await names()).join(" ")).toBe(squares);
  }

  /** Pastes text, or drops it as a file. */
  async bring(text: string, how: "paste" | "drop" = "paste"): Promise<void> {
    await this.button("Open").waitFor();
    await this.page.evaluate(
      ({ text, how }) => {
        const data = new DataTransfer();
        if (how === "drop") data.items.add(new File([text], "puzzle"));
        else data.setData("text/plain", text);
        document.body.dispatchEvent(
          how === "drop"
            ? new DragEvent(how, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(how, { clipboardData: data, bubbles: true }),
        );
      },
      { text, how },
    );
  }
}

/** Every test also fails on an error in the console, and on a request to anywhere else. */
export const test = base.extend<{ reader: Reader }>({
  reader: async ({ page, context, baseURL }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !url.startsWith("blob:")) faults.push(url);
    });
    await run(new Reader(page));
    expect(faults).toEqual([]);
  },
});
