// The Files pane: what programs can read and have written, earlier texts, and export and import.

import { fromBase64, textOf, toBase64 } from "../bytes";
import { button, byId, download, element, notify, onClick } from "../elements";
import { exported, importInto } from "../storage/archive";
import type { Drafts } from "../storage/drafts";
import { HOME, PROGRESS, type Workspace } from "../storage/workspace";
import { openPane, whenOpened } from "./tabs";

/** A file is copied several times on its way to the worker, whose memory is a gigabyte. */
const LARGEST_FILE = 100e6;

export interface Surroundings {
  workspace: Workspace;
  drafts: Drafts;
  edit: (text: string) => void;
  check: (path: string) => void;
  learn: (path: string) => void;
  remark: (text: string) => void;
}

export function setUpFiles(around: Surroundings): void {
  const { workspace, drafts } = around;
  const show = (): void => {
    if (byId("files-pane").hidden) return;
    const files = [...workspace.files]
      .filter(([path]) => path !== PROGRESS)
      .sort(([one], [other]) => one.localeCompare(other));
    const rows = files.flatMap(([path, { bytes }]) => (bytes === null ? [] : [fileRow(path, bytes, around)]));
    byId("files").replaceChildren(...rows);
    byId("no-files").hidden = rows.length > 0;
    void showDrafts(around);
  };
  workspace.changes.addEventListener("change", show);
  whenOpened("files", show);

  const add = async (files: File[]): Promise<void> => {
    openPane("files");
    for (const file of files) {
      try {
        if (file.size > LARGEST_FILE) throw new Error("it is over 100 MB");
        const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
        const path = workspace.add(`${HOME}/${file.name}`, bytes);
        if (files.length === 1 && isLab(path, bytes)) return around.learn(path);
        around.remark(`Added a file. Read it with  fread '${shortened(path).replaceAll("'", "''")}'`);
      } catch (problem) {
        notify(`${file.name} could not be added: ${(problem as Error).message}.`);
      }
    }
  };
  whenChosen("add-files", add);
  // Caught on the way down, or an editor would take the file's text for a paste.
  for (const kind of ["dragover", "drop"] as const) {
    const receive = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") void add([...event.dataTransfer.files]);
    };
    window.addEventListener(kind, receive, { capture: true });
  }

  onClick("export", async () => download("jlite-work.json", await exported(workspace, drafts)));
  whenChosen("import", async ([file]) => {
    if (file === undefined) return;
    try {
      const text = await importInto(workspace, drafts, await file.text());
      if (text !== "") around.edit(text);
      notify(`${file.name} has been imported, beside what was here.`);
    } catch (problem) {
      notify(`${file.name} could not be imported: ${(problem as Error).message}.`);
    }
  });
}

/** Makes a button open the chooser that follows it. */
function whenChosen(id: string, take: (files: File[]) => Promise<void>): void {
  const chooser = byId(id).nextElementSibling as HTMLInputElement;
  onClick(id, () => chooser.click());
  chooser.addEventListener("change", () => {
    void take([...(chooser.files ?? [])]).then(() => (chooser.value = ""));
  });
}

/** A transcript has the same extension. */
function isLab(name: string, bytes: string): boolean {
  return /\.ijt$/i.test(name) && /^Lab (section|chapter)\b/im.test(textOf(bytes));
}

function shortened(path: string): string {
  return path.startsWith(`${HOME}/`) ? path.slice(HOME.length + 1) : path;
}

function fileRow(path: string, bytes: string, around: Surroundings): HTMLElement {
  const name = shortened(path);
  const size = (bytes.length * 3) / 4 - (bytes.slice(-2).match(/=/g)?.length ?? 0);
  const actions: [string, boolean, () => unknown][] = [
    ["Edit", /\.ijs$/i.test(name), (): void => around.edit(textOf(bytes))],
    ["Learn", /\.md$/i.test(name) || isLab(name, bytes), (): void => around.learn(path)],
    ["Check", /\.(md|ijt)$/i.test(name) && !isLab(name, bytes), (): void => around.check(path)],
    ["Download", true, (): void => download(path.slice(path.lastIndexOf("/") + 1), fromBase64(bytes))],
    ["Delete", true, (): unknown => confirm(`Delete ${name}?`) && around.workspace.remove(path)],
  ];
  return element(
    "li",
    {},
    element("div", {}, element("code", {}, name), element("p", {}, `${size.toLocaleString()} bytes`)),
    ...actions
      .filter(([, applies]) => applies)
      .map(([label, , act]) => button(label, act, `${label} ${name}`)),
  );
}

async function showDrafts(around: Surroundings): Promise<void> {
  const { drafts, edit } = around;
  const rows = (await drafts.earlier()).map(({ id, text, time }) => {
    const start = text.trim().split("\n", 1).join("").slice(0, 60);
    const remove = async (): Promise<void> => {
      if (!confirm(`Delete the text that starts "${start}"?`)) return;
      await drafts.remove(id);
      await showDrafts(around);
    };
    return element(
      "li",
      {},
      element("div", {}, element("code", {}, start), element("p", {}, new Date(time).toLocaleString())),
      button("Open", () => edit(text), `Open ${start}`),
      button("Delete", remove, `Delete ${start}`),
    );
  });
  byId("drafts").replaceChildren(...rows);
  byId("drafts-heading").hidden = rows.length === 0;
}
