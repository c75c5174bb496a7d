import { expect, test } from "./visit";

test.beforeEach(({ visit }) => visit.tab("Examples"));

for (const name of ["torus", "hanoi", "primes", "queens"]) {
  test(`${name} runs, as it is and from the editor`, async ({ visit }) => {
    await visit.press(`Run ${name}`);
    await expect(visit.log.locator("> :not(.typed)").first()).toBeVisible();
    await visit.idle();
    const printed = await visit.log.locator(".output").first().innerText();
    await expect(visit.log).not.toContainText("error");
    await visit.press("Clear");
    await visit.press(`Edit ${name}`);
    await visit.press("Run all");
    await expect(visit.log).toContainText(printed.split("\n", 1).join(""));
    await visit.idle();
    await expect(visit.log.locator(".diagnostic")).toHaveCount(0);
  });
}

test("mandelbrot is drawn", async ({ visit }) => {
  await visit.press("Run mandelbrot");
  await expect(visit.log.getByRole("img")).toBeVisible();
  await visit.idle();
  await expect(visit.log.locator(".diagnostic")).toHaveCount(0);
});

test("the towers are animated, until a key ends them", async ({ visit, page }) => {
  await visit.press("Run towers");
  const screen = visit.log.getByRole("img");
  await expect(screen).toContainText(/[2-9] MOVES/);
  await page.keyboard.press("q");
  await visit.idle();
  expect(await visit.answer("2 + 2")).toBe("4");
});

test("Brahma is played", async ({ visit, page }) => {
  await visit.press("Run brahma");
  for (const [move, reply] of [
    ["1-3", "FROM"],
    ["1-3", "A larger ring cannot go on a smaller one."],
    ["quit", "Goodbye."],
  ] as const) {
    await expect(page.locator("#session")).toHaveAttribute("data-mode", "answer");
    await visit.enter(move);
    await expect(visit.log).toContainText(reply);
  }
  await visit.idle();
});
