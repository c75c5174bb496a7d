import { expect, test, Visit } from "./visit";

const ENDLESS = {
  "a loop": "{{ while. 1 do. end. }} 0",
  "a loop that catches errors": "{{ while. 1 do. try. y + 1 catch. end. end. }} 0",
  "a power": ">:^:_ ] 0x",
  "a long primitive": "# q: 1 + 2 ^ 1024x",
  "a product of matrices": "+/ . *~^:1000 ] 1500 1500 $ 0.0001",
  "a sleep": "6!:3 ] 1e6",
  "a question": "1!:1 ] 1",
  "endless output": "{{ while. 1 do. echo i. 100 end. }} 0",
  "an endless line": "{{ while. 1 do. stdout 'abc' end. }} 0",
  "endless pictures": "{{ while. 1 do. viewmat ? 9 9 $ 9 end. }} require 'viewmat'",
};

for (const [name, sentence] of Object.entries(ENDLESS)) {
  test(`Stop ends ${name}, and keeps the names`, async ({ visit }) => {
    await visit.answer("kept =: 42");
    await visit.enter(sentence);
    await expect(visit.log).not.toHaveText(/^kept =: 42\s*Explain$/);
    await visit.press("Stop");
    await expect(visit.log).toContainText("Interrupted");
    expect(await visit.answer("kept")).toBe("42");
  });
}

test("endless output leaves the page working and small", async ({ visit }) => {
  await visit.enter("{{ while. y =. y + 1 do. echo 'line' ; y end. }} 0");
  await expect(visit.log).toContainText(/line│\d{5}/);
  await visit.tab("Help");
  await visit.pane.getByRole("searchbox").fill("|.");
  await expect(visit.pane).toContainText("Rotate");
  await visit.press("Stop");
  await visit.idle();
  expect((await visit.log.innerText()).length).toBeLessThan(300_000);
});

test("5,000 calls deep works, however they are made", async ({ visit }) => {
  for (const definition of [
    "{{ if. y = 0 do. 0 else. 1 + deep y - 1 end. }}",
    "{{ if. y = 0 do. 0 else. 1 + +/ > deep each , y - 1 end. }}",
    "{{ if. y = 0 do. 0 else. try. \". '1 + deep y - 1' catch. _1 end. end. }}",
    "0:`(1 + $:@<:)@.*",
  ]) {
    await visit.answer(`deep =: ${definition}`);
    expect(await visit.answer("deep 5000")).toBe("5000");
  }
});

test("runaway recursion is a stack error", async ({ visit }) => {
  await visit.answer("kept =: 42");
  await visit.answer("again =: {{ u again y }}");
  for (const sentence of [
    "f 0 [ (f =: {{ 1 + f y }}) ] :: ]",
    "(1 + $:) 0",
    "\". s =: '\". s'",
    "+ again 0",
    "\". (100000 # '(') , '1' , (100000 # ')') , ' + $:@] 0'",
    "# 5!:5 <'b' [ b =: <^:100000 ] 0",
  ]) {
    expect(await visit.answer(sentence), sentence).toMatch(/^(stack|limit) error/);
  }
  expect(await visit.answer("kept")).toBe("42");
});

test("too much memory is an error, at once or by degrees", async ({ visit }) => {
  await visit.answer("kept =: 42");
  for (const sentence of ["# i. 1e9", "# 5e9 $ 'a'", '# <@i."0 ] 1000 $ 1e6', "# ,~^:40 'a'"]) {
    expect(await visit.answer(sentence), sentence).toMatch(/^out of memory/);
  }
  expect(await visit.answer("kept + # i. 1e7")).toBe("10000042");
});

test("no integer wraps at 32 bits", async ({ visit }) => {
  for (const [sentence, result] of Object.entries({
    "4294967296 * 1000": "4294967296000",
    "$ i. 4294967297 0": "4294967297 0",
    "4294967297 |. 1 2 3": "3 1 2",
    "# 4294967297 }. 1 2 3": "0",
    "4294967296 { :: _: 1 2 3": "_",
    '<"4294967296 ] 1 2': "┌───┐\n│1 2│\n└───┘",
    "$ 1 $. 4294967297 5": "4294967297 5",
  })) {
    expect(await visit.answer(sentence)).toBe(result);
  }
});

test("a worker that dies is replaced, and the text and files are kept", async ({ visit, page }) => {
  await visit.write("NB. my text");
  await visit.answer("'held' fwrite 'file'");
  await page.workers()[0]!.evaluate(() => reportError(new Error("a failure")));
  await expect(visit.log).toContainText("It has been restarted");
  expect(await visit.answer("fread 'file'")).toBe("held");
  await expect(visit.editor).toHaveText("NB. my text");
});

test("a browser that cannot pause a program says so, and still runs and stops", async ({ page }) => {
  await page.addInitScript(() => {
    const forget = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
    window.eval(forget);
    const address = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (script) => address(new Blob([forget, script as Blob]));
  });
  const visit = await new Visit(page).open();
  await expect(visit.notices).toContainText("cannot pause");
  expect(await visit.answer("(1 + $:) 0")).toMatch(/^stack error/);
  expect(await visit.answer("1!:1 ] 1")).toContain("cannot pause");
  await visit.enter(ENDLESS["a loop"]);
  await visit.press("Stop");
  await expect(visit.log).toContainText("It has been restarted");
  expect(await visit.answer("2 + 2")).toBe("4");
});
