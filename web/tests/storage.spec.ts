import { readFileSync } from "node:fs";

import { expect, test, Visit } from "./visit";

test("a dropped file can be read, and what is written can be downloaded", async ({ visit, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["3\n4\n"], "input.txt"));
    return transfer;
  });
  await visit.prompt.dispatchEvent("drop", { dataTransfer });
  await expect(visit.pane).toContainText("input.txt");
  expect(await visit.answer("+/ \".;._2 fread 'input.txt'")).toBe("7");
  await visit.answer("a. fwrite 'bytes'");
  expect([...(await visit.download("Download bytes"))]).toEqual([...Array(256).keys()]);
});

test("files and the editor's text survive a reload", async ({ visit }) => {
  await visit.write("NB. é ┌\n1 + 1");
  await visit.answer("('kept' fwrite 'one') , ('gone' fwrite 'two') , ferase 'two'");
  await visit.stored();
  await visit.reload();
  await expect(visit.editor).toHaveText("NB. é ┌1 + 1");
  expect(await visit.answer("(fread 'one') , \": fexist 'two'")).toBe("kept0");
});

test("a file added under a name that is taken replaces nothing", async ({ visit }) => {
  await visit.choose("Add files", "input.txt", "first");
  await expect(visit.pane).toContainText("input.txt");
  await visit.choose("Add files", "input.txt", "second");
  await expect(visit.pane).toContainText("input (2).txt");
  expect(await visit.answer("(fread 'input.txt') , fread 'input (2).txt'")).toBe("firstsecond");
});

test("two tabs keep their own texts, and both versions of a file", async ({ visit, context }) => {
  const other = await new Visit(await context.newPage()).open();
  for (const [each, text] of [
    [visit, "mine"],
    [other, "yours"],
  ] as const) {
    await each.write(text);
    await each.answer(`'${text}' fwrite 'result.txt'`);
    await each.stored();
  }
  await expect(other.notices).toContainText("Another tab had also written");
  await other.stored();
  await visit.reload();
  await other.reload();
  await expect(visit.editor).toHaveText("mine");
  await expect(other.editor).toHaveText("yours");
  expect(await visit.answer("; /:~ fread each {.\"1 ] 1!:0 'result*'")).toBe("mineyours");
});

test("an export brings all work to another browser", async ({ visit, browser }) => {
  await visit.write("NB. my text");
  await visit.answer("'bytes' fwrite 'data'");
  await visit.tab("Files");
  const archive = await visit.download("Export all work");
  const other = await new Visit(await browser.newPage()).open();
  await other.write("NB. their text");
  await other.choose("Import", "work.json", archive);
  await expect(other.editor).toHaveText("NB. my text");
  expect(await other.answer("fread 'data'")).toBe("bytes");
  await other.tab("Files");
  await expect(other.pane).toContainText("NB. their text");
  await other.page.close();
});

test("an export of version 1 opens whole", async ({ visit }) => {
  await visit.choose("Import", "work.json", readFileSync("../tests/promises/stored/playground.json"));
  await expect(visit.editor).toHaveText("mean =: +/ % #");
  expect(await visit.answer("fread 'notes/input.txt'")).toBe("1 2 3");
  await visit.tab("Files");
  await expect(visit.pane).toContainText("NB. an earlier text");
  await visit.tab("Course");
  await expect(visit.pane).toContainText("Nouns and verbs 2 of");
});

test("an import that is cut short, damaged or too new says so", async ({ visit }) => {
  const whole = readFileSync("../tests/promises/stored/playground.json", "utf8");
  for (const [text, cause] of [
    [whole.slice(0, -20), "not a whole export"],
    [whole.replace("/home/notes/", "/home/../"), "damaged"],
    [whole.replace('"version": 1', '"version": 2'), "newer jlite"],
  ] as const) {
    await visit.choose("Import", "work.json", text);
    await expect(visit.notices).toContainText(cause);
  }
  await expect(visit.pane).not.toContainText("notes");
});

test("refused storage is said, and work goes on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const visit = await new Visit(page).open();
  await expect(visit.notices).toContainText("refused storage");
  expect(await visit.answer("fread 'file' [ 'held' fwrite 'file'")).toBe("held");
});

test("full storage is said, and the work can still be exported", async ({ visit, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit.write("NB. unsaved");
  await expect(visit.notices).toContainText("storage is full");
  await visit.tab("Files");
  expect(String(await visit.download("Export all work"))).toContain("NB. unsaved");
});
