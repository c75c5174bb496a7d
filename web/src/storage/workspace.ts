// The user's files, kept in step in three places: here, in the worker, and in storage, which other
// tabs share.

import { textOf, toBase64 } from "../bytes";
import { notify } from "../elements";
import type { Interpreter } from "../engine/interpreter";
import type { FileChange } from "../engine/protocol";
import { type Database, type StoredFile, uniqueName } from "./database";

export const HOME = "/home";
/** It has the form that `jlite learn` saves. */
export const PROGRESS = "/state/progress";
/** What is in these folders is not the user's to keep. */
const PASSING = /^\/(tmp|examples|lessons)(\/|$)/;

export class Workspace {
  readonly files = new Map<string, StoredFile>();
  readonly changes = new EventTarget();
  readonly #writer = uniqueName();
  readonly #start = Date.now();
  readonly #otherTabs = new BroadcastChannel("jlite-files");
  /** The files that come with the page. */
  #supplied = new Map<string, string | null>();

  constructor(
    private readonly database: Database,
    private readonly interpreter: Interpreter,
  ) {}

  async open(supplied: Map<string, string | null>): Promise<void> {
    this.#supplied = new Map([["/state", null], ...supplied]);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<string>): void => void this.#refresh(data);
    for (const file of await this.database.all("files")) this.files.set(file.path, file);
    this.supplyWorker();
  }

  /** Gives a new worker every file. */
  supplyWorker(): void {
    for (const [path, bytes] of this.#supplied) void this.interpreter.request({ do: "receive", path, bytes });
    for (const path of this.files.keys()) this.#tellWorker(path);
  }

  /** Takes note of what a program has done. */
  record(change: FileChange): void {
    this.#set(change.path, change.is === "written" ? change.bytes : undefined);
  }

  /** Adds a file, under another name if its own is taken by something else, and gives its path. */
  add(wanted: string, bytes: string | null): string {
    let path = wanted;
    for (let copy = 2; this.files.has(path) && this.files.get(path)?.bytes !== bytes; copy++) {
      path = renamed(wanted, String(copy));
    }
    this.#set(path, bytes);
    this.#tellWorker(path);
    return path;
  }

  remove(path: string): void {
    this.#set(path, undefined);
    this.#tellWorker(path);
  }

  /** Keeps the further of the two in each lesson. */
  mergeProgress(bytes: string): void {
    this.#set(PROGRESS, furthest(this.files.get(PROGRESS)?.bytes ?? bytes, bytes));
    this.#tellWorker(PROGRESS);
  }

  #set(path: string, bytes: string | null | undefined): void {
    const file = bytes === undefined ? undefined : { path, bytes, writer: this.#writer, time: Date.now() };
    this.#show(path, file);
    if (!PASSING.test(path)) void this.#store(path, file);
  }

  /** What another tab has written during this visit is moved aside, and not lost. */
  async #store(path: string, file: StoredFile | undefined): Promise<void> {
    let aside: StoredFile | undefined;
    const isStored = await this.database.change("files", (files) => {
      if (file === undefined) return files.delete(path);
      const earlier = files.get(path);
      earlier.onsuccess = (): void => {
        const other = earlier.result as StoredFile | undefined;
        const isRival = other !== undefined && other.writer !== this.#writer && other.time >= this.#start;
        if (isRival && other.bytes !== null && other.bytes !== file.bytes && path !== PROGRESS) {
          aside = { ...other, path: renamed(path, `other tab ${other.time.toString(36)}`) };
          files.put(aside);
        }
        files.put(file);
      };
      return earlier;
    });
    if (!isStored) return;
    this.#otherTabs.postMessage(path);
    if (aside === undefined) return;
    this.#otherTabs.postMessage(aside.path);
    await this.#refresh(aside.path);
    notify(`Another tab had also written ${path}. Its version is kept as ${aside.path}.`);
  }

  async #refresh(path: string): Promise<void> {
    this.#show(path, await this.database.file(path));
    this.#tellWorker(path);
  }

  #show(path: string, file: StoredFile | undefined): void {
    if (file === undefined) this.files.delete(path);
    else this.files.set(path, file);
    this.changes.dispatchEvent(new Event("change"));
  }

  #tellWorker(path: string): void {
    const file = this.files.get(path);
    void this.interpreter.request(file ? { do: "receive", path, bytes: file.bytes } : { do: "forget", path });
  }
}

/** `input.txt` as `input (2).txt`. */
function renamed(path: string, mark: string): string {
  return path.replace(/(?<=[^/])(\.[^./]*)?$/, (extension) => ` (${mark})${extension}`);
}

/**
 * After its header, each line of a progress file is a count, `-` and the number of each exercise that
 * was skipped, a space and a lesson. What either has solved is solved.
 */
function furthest(one: string, other: string): string {
  const files = [textOf(one), textOf(other)];
  const lessons = new Map<string, number[][]>();
  for (const [, record = "", lesson = ""] of files.join("\n").matchAll(/^(\d[\d-]*) (.+)$/gm))
    lessons.set(lesson, [...(lessons.get(lesson) ?? []), record.split("-").map(Number)]);
  const lines = [...lessons].map(([lesson, records]) => {
    const isUnsolved = (number: number): boolean =>
      records.every(([reached = 0, ...skipped]) => number > reached || skipped.includes(number));
    const skipped = new Set(records.flatMap((record) => record.slice(1)).filter(isUnsolved));
    return `${[Math.max(...records.map(([reached = 0]) => reached)), ...skipped].join("-")} ${lesson}`;
  });
  const newest = files.map((file) => file.split("\n")[0] ?? "").sort()[1];
  return toBase64([newest, ...lines, ""].join("\n"));
}
