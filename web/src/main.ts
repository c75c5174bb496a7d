// Unpacks the module that the page carries, and opens the playground.

import "./page.css";

import prepareDecoder, { decompress } from "brotli-dec-wasm/web";

import { fromBase64 } from "./bytes";
import { byId, notify } from "./elements";
import { Assistant } from "./engine/assistant";
import { Playground } from "./playground";

async function main(): Promise<void> {
  const carried = (id: string): Uint8Array<ArrayBuffer> => fromBase64(byId(id).textContent);
  const decoder = new Blob([carried("decoder")]).stream().pipeThrough(new DecompressionStream("gzip"));
  await prepareDecoder({ module_or_path: await new Response(decoder).arrayBuffer() });
  const module = await WebAssembly.compile(decompress(carried("module")) as Uint8Array<ArrayBuffer>);
  await new Playground(module, await Assistant.create(module)).open();
}

main().catch((problem: unknown) => {
  notify(`jlite cannot start in this browser, which may be too old: ${String(problem)}`);
});
