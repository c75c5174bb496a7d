// The editor's text and the prompt's history. Each visit writes a draft of its own, so no tab can
// overwrite another's.

import { type Database, type Draft, uniqueName } from "./database";

/** Where a tab notes its draft, so that a reload finds its own and not the latest of any tab. */
const OWN = "jlite-draft";
const MOST_HISTORY = 1000;

export class Drafts {
  #current: Draft = { id: uniqueName(), text: "", time: 0 };
  /** The drafts that storage would not take. They can still be opened and exported. */
  readonly #unsaved = new Map<string, Draft>();

  constructor(private readonly database: Database) {}

  get text(): string {
    return this.#current.text;
  }

  /** The text that this tab had, or else the latest. */
  async resume(): Promise<string> {
    const drafts = await this.#all();
    const own = inSession((storage) => storage.getItem(OWN));
    const draft = drafts.find(({ id }) => id === own) ?? drafts[0];
    if (draft !== undefined) this.#adopt(draft.id);
    return (this.#current.text = draft?.text ?? "");
  }

  save(text: string): void {
    this.#current = { ...this.#current, text, time: Date.now() };
    this.#adopt(this.#current.id);
    void this.keep(this.#current);
  }

  /** Goes on with another text, and leaves the present one among the earlier drafts. */
  startAnother(text: string): void {
    this.#current.id = this.#current.time === 0 ? this.#current.id : uniqueName();
    this.save(text);
  }

  async keep(draft: Draft): Promise<void> {
    const copy = { ...draft };
    this.#unsaved.set(copy.id, copy);
    const isSaved = await this.database.change("drafts", (drafts) => drafts.put(copy));
    if (isSaved && this.#unsaved.get(copy.id) === copy) this.#unsaved.delete(copy.id);
  }

  /** The other texts, each once, the latest first. */
  async earlier(): Promise<Draft[]> {
    const seen = new Set(["", this.text.trim()]);
    return (await this.#all()).filter(({ text }) => !seen.has(text.trim()) && seen.add(text.trim()));
  }

  /** Deletes a draft, with any that are the same. */
  async remove(id: string): Promise<void> {
    const drafts = await this.#all();
    const wanted = drafts.find((draft) => draft.id === id)?.text.trim();
    for (const draft of drafts.filter(({ text }) => text.trim() === wanted)) {
      this.#unsaved.delete(draft.id);
      await this.database.change("drafts", (stored) => stored.delete(draft.id));
    }
  }

  history(): Promise<string[]> {
    return this.database.all("history");
  }

  remember(sentence: string): void {
    void this.database.change("history", (history) => {
      const added = history.add(sentence);
      added.onsuccess = (): unknown =>
        history.delete(IDBKeyRange.upperBound(Number(added.result) - MOST_HISTORY));
    });
  }

  async #all(): Promise<Draft[]> {
    const stored = (await this.database.all("drafts")).filter(({ id }) => !this.#unsaved.has(id));
    return [...stored, ...this.#unsaved.values()].sort((one, other) => other.time - one.time);
  }

  #adopt(id: string): void {
    inSession((storage) => storage.setItem(OWN, id));
  }
}

/** Without this storage a reload takes the latest draft, which loses nothing. */
function inSession<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}
