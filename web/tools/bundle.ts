// Puts the module, the scripts and the style sheet into one page, in `dist`.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { buildSync, type BuildOptions } from "esbuild";

const MODULE = "../target/wasm64-unknown-unknown/web/jlite_web.wasm";
const DECODER = "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm";
const LOWERED = MODULE.replace(".wasm", ".lowered.wasm");
/** A teacher should be able to send the page by mail. */
const LARGEST_PAGE = 4_000_000;

/** The module with 32-bit memory and tables, which every browser has and runs quickest. */
function lowered(): Uint8Array {
  const features = [
    ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "memory64", "multivalue"],
    ...["mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"],
  ].map((feature) => `--enable-${feature}`);
  const passes = ["--memory64-lowering", "--table64-lowering"];
  if (!existsSync(LOWERED) || statSync(LOWERED).mtimeMs < statSync(MODULE).mtimeMs) {
    execFileSync("wasm-opt", [MODULE, ...features, ...passes, "--output", LOWERED], { stdio: "inherit" });
  }
  return readFileSync(LOWERED);
}

function bundled(entry: string, define: BuildOptions["define"] = {}): string[] {
  const options = { bundle: true, minify: true, write: false, outdir: "dist", target: "es2024" } as const;
  return buildSync({ ...options, entryPoints: [entry], define }).outputFiles.map(({ text }) => text);
}

const examples = readdirSync("../scripts").map((file) => ({
  name: file.replace(/\.ijs$/, ""),
  source: readFileSync(`../scripts/${file}`, "utf8"),
}));
const [worker] = bundled("src/engine/worker.ts");
const [script = "", style = ""] = bundled("src/main.ts", {
  "import.meta.url": "undefined",
  WORKER_SOURCE: JSON.stringify(worker),
  EXAMPLES: JSON.stringify(examples),
});
// Browsers can undo only gzip by themselves, and Brotli saves five times the size of its decoder.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const carried = (id: string, bytes: Buffer): string =>
  `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>\n`;
const scripts =
  carried("decoder", gzipSync(readFileSync(DECODER), { level: 9 })) +
  carried("module", brotliCompressSync(lowered(), { params })) +
  `<script>${script}</script>`;
const page = readFileSync("src/page.html", "utf8")
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- scripts -->", () => scripts);

const size = Buffer.byteLength(page);
if (size > LARGEST_PAGE) throw new Error(`the page has ${size} bytes, which is over ${LARGEST_PAGE}`);
for (const name of ["jlite.html", "index.html"]) writeFileSync(`dist/${name}`, page);
console.log(`web/dist/jlite.html: ${size} bytes`);
