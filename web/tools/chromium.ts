// The Chromium that tests and benchmarks use, and the page that they open in it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("../dist/jlite.html", import.meta.url).href;

/** The system's own. Without one, Playwright uses what `npx playwright install chromium` fetched. */
export const executablePath = (process.env["PATH"] ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
