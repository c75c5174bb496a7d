import { expect, test } from "./visit";

const PROGRAM = `total =: {{
  sum =. 0
  for_k. y do.
    sum =. sum + k { 10 20 30
  end.
}}
total 0 2 1`;

test("a click in the margin stops there, with the locals in view", async ({ visit, page }) => {
  await page.getByRole("tab", { name: "Editor" }).click();
  await page.getByRole("textbox", { name: "Editor" }).fill(PROGRAM);
  await page.locator("#editor .cm-lineNumbers").getByText("4", { exact: true }).click();
  await visit.press("Run all");
  const locals = page.getByRole("group", { name: "Local names" });
  await expect(locals).toContainText("Stopped before line 3 of total");
  await expect(page.locator(".stopped-line")).toContainText("sum + k");
  await visit.press("Next");
  await expect(locals.locator("dd")).toHaveText([/0 2 1/, /^10,/, /^2,/, /^1,/]);
  await visit.prompt.fill("sum =. 1000");
  await visit.prompt.press("Enter");
  await expect(locals).toContainText("1000");
  await page.locator("#editor .breakpoint").click();
  await expect(visit.log).toContainText("Removed 1 stop.");
  await visit.press("Continue");
  await expect(visit.log).toContainText("1050");
  await expect(locals).toBeHidden();
});

test("a call that has failed can be opened, and running again leaves it", async ({ visit, page }) => {
  await page.getByRole("tab", { name: "Editor" }).click();
  await page.getByRole("textbox", { name: "Editor" }).fill(`${PROGRAM} , (500 # 0) , 7`);
  await visit.press("Run all");
  await visit.press("Inspect the call");
  const locals = page.getByRole("group", { name: "Local names" });
  await expect(locals.locator("dd")).toHaveText([/504 numbers/, /^5060,/, /^7,/, /^503,/]);
  await page.getByRole("textbox", { name: "Editor" }).fill(PROGRAM);
  await visit.press("Run all");
  await expect(locals).toBeHidden();
  expect(await visit.answer("total 1 1")).toBe("40");
});

test("a definition opens in the editor", async ({ visit, page }) => {
  await visit.answer("double =: {{ y * 2 }}");
  await visit.answer(")edit double");
  await expect(page.getByRole("textbox", { name: "Editor" })).toContainText("y * 2");
});
