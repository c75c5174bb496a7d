// The language's own transcripts, run by the WebAssembly module.

import { readdirSync, readFileSync } from "node:fs";

import { expect, test, type Visit } from "./visit";

async function check(visit: Visit, name: string, text: string | Buffer) {
  await visit.choose("Add files", name, text);
  await expect(visit.pane).toContainText(name);
  await visit.press("Clear");
  await visit.press(`Check ${name}`);
  await visit.idle();
  return visit.log.innerText();
}

for (const folder of ["core", "full", "rules", "arithmetic", "structure", "search", "programs"]) {
  test(`the transcripts in ${folder} hold`, async ({ visit }) => {
    const path = `../tests/transcripts/${folder}`;
    for (const name of readdirSync(path)) {
      expect.soft(await check(visit, name, readFileSync(`${path}/${name}`))).toContain("has no differences");
    }
  });
}

test("a transcript that is wrong does not hold", async ({ visit }) => {
  const said = await check(visit, "wrong.ijt", "   6 * 7\n41\n");
  expect(said).toContain("42");
  expect(said).not.toContain("has no differences");
});
