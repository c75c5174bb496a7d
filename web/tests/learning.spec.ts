import { readFileSync } from "node:fs";

import { expect, test } from "./visit";

test("a sentence in the session opens as steps that light their words", async ({ visit, page }) => {
  await visit.answer("1 + (+/ % #) 2 4 9");
  await visit.log.getByRole("button", { name: "Explain" }).click();
  const [lit, current] = [page.locator("#explained .lit"), page.locator("[aria-current=step]")];
  await visit.press("Next step");
  await expect(lit).toContainText(["+", "/", "%", "#"]);
  await visit.press("Next step");
  await expect(current).toContainText("Tally");
  await expect(lit).toHaveText(["#"]);
  await page.keyboard.press("ArrowRight");
  await expect(current).toContainText("15");
  await expect(lit).toHaveText(["+", "/"]);
  await visit.press("Fold");
  await expect(current).toBeHidden();
  await visit.press("Unfold");
  await visit.pane.locator(".step .step", { hasText: "Divide" }).hover();
  await expect(lit).toHaveText(["%"]);
});

test("a step shows its arguments as arrays, with the cells marked", async ({ visit }) => {
  await visit.prompt.fill('+/"1 ] 2 3 $ 7 8 9 10 11 12');
  await visit.prompt.press("Alt+Enter");
  const argument = visit.pane.locator("article > .step").last().locator("table").first();
  await expect(argument.locator("td")).toHaveText(["7", "8", "9", "10", "11", "12"]);
  const tints = await argument
    .locator("td")
    .evaluateAll((atoms) => atoms.map((atom) => getComputedStyle(atom).backgroundColor));
  expect(tints.map((tint) => tints.indexOf(tint))).toEqual([0, 0, 0, 3, 3, 3]);
});

test("explaining changes no name", async ({ visit }) => {
  await visit.answer("count =: 1");
  await visit.answer("count =: count + 1");
  await visit.log.getByRole("button", { name: "Explain" }).click();
  await expect(visit.pane).toContainText("Plus");
  expect(await visit.answer("count")).toBe("2");
});

test("the course judges answers, and remembers how far one came", async ({ visit }) => {
  await visit.tab("Course");
  await visit.press("Nouns and verbs");
  await expect(visit.pane).toContainText("Double each of the numbers");
  expect(await visit.answer("3 14 15 + 2")).toContain("6");
  await expect(visit.pane).not.toContainText("Divide 60");
  await visit.press("Hint");
  await expect(visit.log).toContainText("multiply by 2");
  await visit.answer("+: 3 14 15");
  await expect(visit.pane).toContainText("Divide 60");
  await visit.stored();
  await visit.reload();
  await visit.tab("Course");
  await visit.pane.getByRole("button", { name: /Nouns and verbs 1 of/ }).click();
  await expect(visit.pane).toContainText("Divide 60");
});

test("a lab that is added is given a section at a time", async ({ visit }) => {
  await visit.tab("Files");
  await visit.choose("Add files", "tour.ijt", readFileSync("../tests/labs/tour.ijt"));
  await expect(visit.pane).toContainText("Sums (1 of 4)");
  await expect(visit.log).toContainText("20");
  expect(await visit.answer("|. marks")).toBe("4 9 7");
  await visit.prompt.press("Enter");
  await expect(visit.log).toContainText("length error");
  await visit.press("Next section");
  await expect(visit.log).toContainText("7.25");
  await visit.press("Chapters");
  await visit.press("Lists");
  await expect(visit.pane.getByRole("heading").last()).toHaveText("Sums (1 of 4)");
});

test("help is found by English, and its examples run", async ({ visit }) => {
  await visit.tab("Help");
  await visit.pane.getByRole("searchbox").fill("reverse");
  await expect(visit.pane).toContainText("|.");
  await visit.pane.getByRole("searchbox").fill("|.");
  const example = await visit.pane.locator(".transcript").first().innerText();
  await visit.pane.getByRole("button", { name: "Run this example" }).first().click();
  await expect(visit.log).toContainText(example.split("\n")[1]!);
});

test("every suggestion of the first visit works", async ({ visit }) => {
  const wanted = ["5050", "72 81", "5", "6 22 38", "length error", "Save as PNG"];
  for (const [place, text] of wanted.entries()) {
    await visit.press("Clear");
    await visit.tab("Start");
    await visit.pane.locator("[data-try]").nth(place).click();
    await expect(visit.log).toContainText(text);
    await visit.idle();
  }
});

test("plots and images are pictures that can be saved", async ({ visit }) => {
  await visit.answer("require 'plot viewmat'");
  const isDrawn = () =>
    visit.log.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth > 0);
  await visit.answer("plot *: i. 10");
  await expect.poll(isDrawn).toBe(true);
  expect(String(await visit.download("Save as SVG"))).toContain("<svg");
  await visit.answer("viewmat i. 4 4");
  await expect.poll(isDrawn).toBe(true);
  expect(String((await visit.download("Save as PNG")).subarray(1, 4))).toBe("PNG");
});

test("a problem is solved at the prompt, and other solutions are shown", async ({ visit, page }) => {
  await page.getByRole("tab", { name: "Course" }).click();
  await expect(page.locator("#problems li")).toHaveCount(60);
  await page.locator("#problems button").first().click();
  await expect(visit.pane).toContainText("Exercise 1 of 1");
  const problems = readFileSync("../docs/practice/easy.md", "utf8");
  const [, answer = ""] = /<\/summary>\s+```j\s+(.*)/.exec(problems) ?? [];
  await visit.answer(answer);
  await expect(visit.log).toContainText("Right.");
  await expect(visit.pane.locator("pre.transcript")).toHaveCount(2);
  await visit.press("Choose a problem");
  await expect(page.locator("#problems li").first()).toContainText("done");
});
