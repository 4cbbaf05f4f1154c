// The page as a reader meets it: by roles and names.

import { readFile } from "node:fs/promises";

import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

/** A region puzzle with one solution. */
export const SIX = "AAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF";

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

  /** Asks for a hint, and gives its sentence. */
  async hint(): Promise<string> {
    const button = this.page.locator(".moves .primary");
    const before = await button.innerText();
    await button.click();
    await expect(button).not.toHaveText(before);
    return this.page.locator(".sentence").innerText();
  }

  /** Drags the mouse from the middle of one square to that of another, in one stroke. */
  async drag(from: string, to: string): Promise<void> {
    await this.square(from).hover();
    await this.page.mouse.down();
    await this.square(to).hover({ force: true });
    await this.page.mouse.up();
  }

  counter(name: string): Locator {
    return this.page.locator(`dt:text-is("${name}") + dd`);
  }

  async expectQueens(squares: string): Promise<void> {
    const names = () =>
      this.queens.evaluateAll((all) => all.map((it) => it.ariaLabel?.split(",")[0]).sort());
    await expect.poll(async () => (await names()).join(" ")).toBe(squares);
  }

  /** Where every control in sight is. Small boards and the tree's nodes are content, and left out. */
  places(): Promise<string[]> {
    const controls =
      ":is(button, select, input, [role=grid]):not(:is(.tree, .gallery, .toast) *, .late)";
    return this.page.locator(controls).evaluateAll((all) =>
      all.map((it) => {
        const { left, top } = it.getBoundingClientRect();
        return `${it.tagName} ${Math.round(left + scrollX)},${Math.round(top + scrollY)}`;
      }),
    );
  }

  /** Presses a button that saves a file, and gives the file. */
  async saved(button: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await download).path());
  }

  /** Waits for a count to end. On a slow machine the page asks first. */
  async finishCount(): Promise<void> {
    await this.button(/^Count (again|anyway)$/).waitFor();
    if (await this.button("Count anyway").isVisible()) await this.button("Count anyway").click();
    await this.button("Count again").waitFor();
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
