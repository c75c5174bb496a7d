// Times each benchmark in the page and in the release build, and gives the ratios.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import { chromium, type Page } from "@playwright/test";

import { executablePath, PAGE } from "./chromium";

const NATIVE = process.env["JLITE"] ?? "../target/release/jlite";
const RUNS = 7;
/** Each run is a sentence of its own, since only new calls get the engine's optimised code. */
const TIMING = [
  "benchTimes =: ''",
  ...Array<string>(RUNS).fill("benchTimes =: benchTimes , 6!:2 'benchResult =: work 0'"),
  "echo '@@' , (0j6 \": <./ benchTimes) , ' ' , \": benchResult",
].join("\n");

function timeAndChecksum(output: string): [number, string] {
  const [, seconds, checksum] = /^@@(\S+) (.*)$/m.exec(output) ?? [];
  if (checksum === undefined) throw new Error(`no time in ${output}`);
  return [Number(seconds), checksum];
}

async function answer(page: Page, text: string): Promise<string> {
  await page.goto(PAGE);
  await page.locator("body:not(.loading)").waitFor();
  await page.getByRole("textbox", { name: "Sentence" }).fill(text);
  await page.keyboard.press("Enter");
  return page.locator("#log .output", { hasText: "@@" }).innerText({ timeout: 300_000 });
}

function mean(ratios: number[]): string {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length).toFixed(2);
}

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await answer(page, "'@@'");
console.log(`first answer: ${(await page.evaluate(() => performance.now())).toFixed(0)} ms`);

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["scalar", "array", "programs"];
const all: number[] = [];
for (const folder of folders.map((name) => new URL(`${name}/`, new URL("../../benches/", import.meta.url)))) {
  const ratios: number[] = [];
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".ijs"))) {
    const input = `${readFileSync(new URL(name, folder), "utf8")}\n${TIMING}`;
    const [native, wanted] = timeAndChecksum(execFileSync(NATIVE, { input, encoding: "utf8" }));
    const [inPage, checksum] = timeAndChecksum(await answer(page, input));
    if (checksum !== wanted) throw new Error(`${name} gives ${checksum} in the page, and ${wanted} outside`);
    ratios.push(inPage / native);
    console.log(
      `${name.padEnd(24)} ${(inPage * 1e3).toFixed(1).padStart(8)} ms ${(inPage / native).toFixed(2)}`,
    );
  }
  console.log(`geometric mean: ${mean(ratios)}\n`);
  all.push(...ratios);
}
console.log(`geometric mean of all: ${mean(all)}`);
await browser.close();
