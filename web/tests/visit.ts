// A visit to the playground, as a user makes one: by the names and roles of what is on the page.

import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

import { PAGE } from "../tools/chromium";

export class Visit {
  readonly prompt: Locator;
  readonly editor: Locator;
  readonly log: Locator;
  readonly notices: Locator;
  readonly pane: Locator;

  constructor(readonly page: Page) {
    this.prompt = page.getByRole("textbox", { name: "Sentence" });
    this.editor = page.getByRole("textbox", { name: "Editor" });
    this.log = page.getByRole("log");
    this.notices = page.getByRole("alert");
    this.pane = page.getByRole("tabpanel");
  }

  async open(address = PAGE) {
    await this.page.goto(address);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("body")).not.toHaveClass("loading");
    return this;
  }

  async enter(text: string) {
    await this.prompt.fill(text);
    await this.prompt.press("Enter");
  }

  /** Runs a sentence at the prompt, and gives all that came of it. */
  async answer(sentence: string) {
    await this.press("Clear");
    await this.enter(sentence);
    await expect(this.log.locator(".typed").first()).toBeVisible();
    await this.idle();
    return (await this.log.locator("> :not(.typed)").allInnerTexts()).join("").trimEnd();
  }

  async idle() {
    await expect(this.page.locator("#session")).not.toHaveClass("busy");
  }

  async press(name: string) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async tab(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  async write(text: string) {
    await this.tab("Editor");
    await this.editor.fill(text);
  }

  async choose(button: string, name: string, contents: string | Buffer) {
    await this.tab("Files");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async download(button: string) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await download).path());
  }

  /** Storage works in order, so a look at it comes after all that the page has asked it to keep. */
  async stored() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const request = indexedDB.open("jlite");
          request.onsuccess = () => {
            request.result.transaction([...request.result.objectStoreNames]).oncomplete = resolve;
            request.result.close();
          };
        }),
    );
  }
}

/** Every test also holds that the page throws nothing and fetches nothing. */
export const test = base.extend<{ visit: Visit }>({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(`fetched ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  visit: async ({ page }, use) => use(await new Visit(page).open()),
});

export { expect, PAGE };
