import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { expect, PAGE, test, Visit } from "./visit";

const HOSTILE = "<img src=x onerror=alert(1)></pre></script><blink>";

async function shared(visit: Visit, code: string, field: string) {
  await visit.write(code);
  await visit.press("Share");
  const text = await visit.page.getByLabel(field).inputValue();
  await visit.press("Close");
  return text;
}

test("a link shows its code, and neither runs it nor replaces the reader's", async ({ visit, context }) => {
  const link = await shared(visit, "echo 6 * 7 + 0 NB. 100% é & #", "A link");
  await visit.write("NB. my own");
  await visit.stored();
  const reader = await new Visit(await context.newPage()).open(link);
  await expect(reader.pane).toContainText("echo 6 * 7 + 0 NB. 100% é & #");
  expect(await reader.answer("1")).toBe("1");
  await reader.tab("Editor");
  await expect(reader.editor).toHaveText("NB. my own");
  await reader.tab("Start");
  await reader.press("Run it");
  await expect(reader.log).toContainText("42");
  await reader.press("Open it in the editor");
  await reader.tab("Files");
  await expect(reader.pane).toContainText("NB. my own");
});

test("the embedded form runs in someone's notes, without the reader's files", async ({
  visit,
  page,
}, info) => {
  await visit.answer("'private' fwrite 'diary'");
  const notes = info.outputPath("notes.html");
  writeFileSync(notes, await shared(visit, "(+/ i. 5) , fexist 'diary'", "A live example"));
  await page.goto(pathToFileURL(notes).href);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Run all" }).click();
  await expect(frame.getByRole("log")).toContainText("10 0");
});

test("users' text is never taken for HTML", async ({ page }) => {
  const visit = await new Visit(page).open(`${PAGE}#code=${encodeURIComponent(HOSTILE)}`);
  const holds = async (place = visit.log) => {
    await expect(place).toContainText(HOSTILE);
    await expect(page.locator("blink, img[src=x]")).toHaveCount(0);
  };
  await holds(visit.pane);
  for (const sentence of [`echo '${HOSTILE}'`, `1 + '${HOSTILE}'`, `'${HOSTILE}' 13!:8 ] 3`]) {
    await visit.answer(sentence);
    await holds();
  }
  await visit.answer(`)explain ] < '${HOSTILE}'`);
  await holds(visit.pane);
  await visit.choose("Add files", "lesson.md", `# ${HOSTILE}\n\nA [link](javascript:alert(1)) ${HOSTILE}\n`);
  await visit.press("Learn lesson.md");
  await holds(visit.pane);
  await expect(page.locator("[href^=javascript]")).toHaveCount(0);
});

test("`jlite web --export` puts a teacher's lessons in the page", async ({ page }, info) => {
  const [lesson, exported] = [info.outputPath("week 1.md"), info.outputPath("class.html")];
  const exercise =
    "## Exercise\n\nAdd 2 and 3.\n\n<details><summary>Answer</summary>\n\n```j\n   2 + 3\n5\n```\n";
  writeFileSync(lesson, `\uFEFF# Sums </script> é\n\n${exercise}\n</details>\n`.replaceAll("\n", "\r\n"));
  execFileSync("cargo", ["run", "--quiet", "--", "web", "--export", exported, lesson], { cwd: ".." });
  const visit = await new Visit(page).open(pathToFileURL(exported).href);
  await visit.press("Sums </script> é");
  await expect(visit.pane).toContainText("Add 2 and 3.");
  await visit.answer("3 + 2");
  await visit.press("Choose the next lesson");
  await expect(visit.pane).toContainText("Sums </script> é done");
});
