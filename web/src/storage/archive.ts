// All of a user's work as one file, at version 1 of its form. `docs/playground.md` describes it.

import { uniqueName } from "./database";
import type { Drafts } from "./drafts";
import { PROGRESS, type Workspace } from "./workspace";

const FORMAT = "jlite playground";
const VERSION = 1;

interface Archive {
  format: string;
  version: number;
  editor: string;
  drafts: { text: string; time: number }[];
  files: { path: string; bytes: string | null }[];
}

export async function exported(workspace: Workspace, drafts: Drafts): Promise<string> {
  const archive: Archive = {
    format: FORMAT,
    version: VERSION,
    editor: drafts.text,
    drafts: (await drafts.earlier()).map(({ text, time }) => ({ text, time })),
    files: [...workspace.files.values()].map(({ path, bytes }) => ({ path, bytes })),
  };
  return JSON.stringify(archive, null, 1);
}

/** Adds an archive to what is here, overwriting nothing, and gives its editor's text. */
export async function importInto(workspace: Workspace, drafts: Drafts, json: string): Promise<string> {
  const archive = read(json);
  for (const { path, bytes } of archive.files) {
    if (path === PROGRESS && bytes !== null) workspace.mergeProgress(bytes);
    else workspace.add(path, bytes);
  }
  for (const { text, time } of archive.drafts) await drafts.keep({ id: uniqueName(), text, time });
  return archive.editor;
}

/** It is checked whole before any of it is used. */
function read(json: string): Archive {
  let archive: Archive | null = null;
  try {
    archive = JSON.parse(json) as Archive | null;
  } catch {
    // What is not JSON is no export, as the next test says.
  }
  if (archive?.format !== FORMAT) throw new Error("it is not a whole export of the playground");
  if (archive.version > VERSION) throw new Error("it was exported by a newer jlite");
  if (!isSound(archive)) throw new Error("it is damaged");
  return archive;
}

function isSound({ editor, drafts, files }: Archive): boolean {
  const isBase64 = (bytes: string): boolean => btoa(atob(bytes)) === bytes;
  try {
    return (
      typeof editor === "string" &&
      drafts.every(({ text, time }) => typeof text === "string" && typeof time === "number") &&
      files.every(
        ({ path, bytes }) => /^(\/(?!\.\.?(\/|$))[^/]+)+$/.test(path) && (bytes === null || isBase64(bytes)),
      )
    );
  } catch {
    return false;
  }
}
