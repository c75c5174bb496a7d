// Unpacks the module that the page carries, and opens the playground.

import "./page.css";

import { fromBase64 } from "./bytes";
import { byId, notify } from "./elements";
import { Assistant } from "./engine/assistant";
import { Playground } from "./playground";

async function main(): Promise<void> {
  const packed = new Blob([fromBase64(byId("module").textContent)]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(stream, { headers }));
  await new Playground(module, await Assistant.create(module)).open();
}

main().catch((problem: unknown) => {
  notify(`jlite cannot start in this browser, which may be too old: ${String(problem)}`);
});
