import { expect, test } from "./visit";

test("a sentence prints what J prints, and names last", async ({ visit }) => {
  await visit.answer("a =: i. 2 3");
  expect(await visit.answer("a ; 'é'")).toBe("┌─────┬─┐\n│0 1 2│é│\n│3 4 5│ │\n└─────┴─┘");
});

test("Enter goes on to a new line until a definition ends", async ({ visit }) => {
  for (const line of ["double =: 3 : 0", "y + y", ")", "half =: {{", "y % 2 }}", "half double 21"]) {
    await visit.prompt.pressSequentially(line);
    await visit.prompt.press("Enter");
  }
  await expect(visit.log.locator(".output")).toHaveText("21");
});

test("the arrows bring back sentences, after a reload too", async ({ visit }) => {
  await visit.answer("1 + 1");
  await visit.answer("2 + 2");
  await visit.stored();
  await visit.reload();
  await visit.prompt.press("ArrowUp");
  await visit.prompt.press("ArrowUp");
  await expect(visit.prompt).toHaveText("1 + 1");
  await visit.prompt.press("ArrowDown");
  await expect(visit.prompt).toHaveText("2 + 2");
});

test("words are coloured by what the session knows of them", async ({ visit }) => {
  await visit.answer("average =: +/ % #");
  await visit.prompt.fill("average 'text' NB. note");
  await expect(visit.prompt.locator(".verb")).toHaveText("average");
  await expect(visit.prompt.locator(".comment")).toHaveText("NB. note");
});

test("Tab completes a name", async ({ visit }) => {
  await visit.answer("quarterly =: 4");
  await visit.prompt.pressSequentially("1 + quart");
  await visit.prompt.press("Tab");
  await expect(visit.prompt).toHaveText("1 + quarterly");
});

test("pointing at a word gives its help, and F1 its page", async ({ visit, page }) => {
  await visit.prompt.fill("|. 1 2 3");
  await visit.prompt.getByText("|.").hover();
  await expect(page.locator(".cm-tooltip")).toContainText("Reverse");
  await visit.prompt.press("Home");
  await visit.prompt.press("F1");
  await expect(visit.pane).toContainText("Rotate");
});

test("the palette finds a primitive by name and types it", async ({ visit, page }) => {
  await visit.press("Primitives");
  await page.getByRole("searchbox", { name: "Find a primitive" }).fill("transpose");
  await page.keyboard.press("Enter");
  await expect(visit.prompt).toHaveText("|:");
});

test("an error says how to mend it", async ({ visit }) => {
  expect(await visit.answer("(i. 2 3) + 10 20 30")).toMatch(/length error[^]*\+"1 works row by row/);
});

test("the editor runs a line, a selection or all", async ({ visit }) => {
  await visit.write("f =: {{\n  y + 1\n}}\nf 10\n100 + 2 * 3");
  await visit.editor.press("Control+Home");
  await visit.editor.press("Control+Enter");
  await visit.editor.press("Control+Enter");
  await expect(visit.log.locator(".output")).toHaveText(["11"]);
  await visit.editor.press("End");
  for (let count = 0; count < 5; count++) await visit.editor.press("Shift+ArrowLeft");
  await visit.press("Run line or selection");
  await visit.press("Run all");
  await expect(visit.log.locator(".output")).toHaveText(["11", "6", "11", "106"]);
});

test("a long script loses none of its output", async ({ visit }) => {
  const numbers = Array.from({ length: 400 }, (_, index) => String(index));
  await visit.write(numbers.join("\n"));
  await visit.press("Run all");
  await expect(visit.log.locator(".output")).toHaveText(numbers);
});

test("an error inside a definition is underlined in the editor, with its cure", async ({ visit, page }) => {
  await visit.write("f =: {{\n  'é' ; y + 1 2\n}}\nf 1 2 3\necho 'unreached'");
  await visit.press("Run all");
  const mark = page.locator(".cm-lintRange-error");
  await expect(mark).toHaveText("+");
  await mark.hover();
  await expect(page.locator(".cm-tooltip-lint")).toContainText("their lengths are 3 and 2");
  await expect(visit.log).not.toContainText("unreached");
});

test("a program asks in the page, until the input ends", async ({ visit, page }) => {
  const asked = () => expect(page.locator("#session")).toHaveAttribute("data-mode", "answer");
  await visit.enter("|. 1!:1 ] 1");
  await asked();
  await visit.enter("stressed");
  await expect(visit.log).toContainText("desserts");
  await visit.enter("'<' , (1!:1 ] 3) , '>'");
  await asked();
  await visit.enter("all");
  await asked();
  await visit.press("End the input");
  await expect(visit.log).toContainText("<all\n>");
});
