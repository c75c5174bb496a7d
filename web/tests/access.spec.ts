import AxeBuilder from "@axe-core/playwright";

import { expect, test, type Visit } from "./visit";

const PANES = ["Start", "Editor", "Explain", "Course", "Examples", "Help", "Files"];

async function fill(visit: Visit) {
  await visit.write("mean =: +/ % # NB. a fork\nif. 'text' ; 1 2");
  await visit.enter("1 2 + 1 2 3");
  await visit.enter(')explain (] - +/ % #)"1 i. 2 30');
  await expect(visit.pane).toContainText("Fork");
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`no pane breaks a rule of accessibility in ${colorScheme} colours`, async ({ visit, page }) => {
    await page.emulateMedia({ colorScheme });
    await fill(visit);
    for (const pane of PANES) {
      await visit.tab(pane);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const faults = violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
      );
      expect(faults, pane).toEqual([]);
    }
  });
}

test("every pane fits a phone, with the prompt in sight", async ({ visit, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await fill(visit);
  for (const pane of PANES) {
    await visit.tab(pane);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), pane).toBe(360);
    await expect(visit.prompt).toBeInViewport({ ratio: 1 });
  }
});

test("the keyboard alone reaches the panes, and no editor traps it", async ({ visit, page }) => {
  await expect(visit.prompt).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Enter", exact: true })).toBeFocused();
  await page.getByRole("tab", { name: "Start" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(visit.editor).toBeVisible();
  await visit.editor.focus();
  await page.keyboard.type("{{ while. 1 do. end. }} 0 ");
  await page.keyboard.press("Control+Shift+Enter");
  await expect(visit.log).toContainText("while.");
  await page.keyboard.press("Escape");
  await expect(visit.log).toContainText("Interrupted");
  await page.keyboard.press("Tab");
  await expect(visit.editor).not.toBeFocused();
});

test("the button changes between light and dark", async ({ visit, page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await visit.press("Change between light and dark");
  const dark = await background();
  expect(dark).not.toBe(light);
  await visit.reload();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).toBe(dark);
});
