import { expect, test } from "./visit";

test("a mistake is marked as one types, and a click cures it", async ({ visit, page }) => {
  await visit.write("'😀' ; (1 + 2");
  const mark = page.locator("#editor .cm-lintRange-error");
  await expect(mark).toHaveText("(");
  await mark.hover();
  await expect(page.locator(".cm-tooltip-lint")).toContainText("This ( has no ).");
  await page.getByText("Add ) at the end of the sentence").click();
  await expect(visit.editor).toHaveText("'😀' ; (1 + 2)");
  await expect(mark).toHaveCount(0);
});

test("a key cures the problem on the cursor's line", async ({ visit, page }) => {
  await visit.write("total = 5");
  await expect(page.locator("#editor .cm-lintRange-warning")).toHaveText("total");
  await visit.editor.press("Alt+.");
  await expect(visit.editor).toHaveText("total =: 5");
});

test("the error of a run and the problems of the text show together", async ({ visit, page }) => {
  await visit.write("1 2 + 1 2 3\n(4");
  const marks = page.locator("#editor .cm-lintRange-error");
  await expect(marks).toHaveText(["("]);
  await visit.press("Run all");
  await expect(marks).toHaveText(["+", "("]);
  await visit.editor.press("Control+End");
  await page.keyboard.type(")");
  await expect(marks).toHaveText(["+"]);
});

test("pointing at a verb of a train says how the train groups", async ({ visit, page }) => {
  await visit.write("(+/ % #) 1 2 3");
  await visit.editor.getByText("%").hover();
  await expect(page.locator(".cm-tooltip")).toContainText("(+/ y) % (# y)");
});
