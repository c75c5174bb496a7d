// The browser's storage, at version 1 of its layout. If it fails, the page says so and goes on.

import { notify } from "../elements";

const VERSION = 1;

/** A file, or a folder if it has no bytes. `writer` tells the visit that last wrote it. */
export interface StoredFile {
  path: string;
  bytes: string | null;
  writer: string;
  time: number;
}

/** The editor's text, as one visit left it. */
export interface Draft {
  id: string;
  text: string;
  time: number;
}

interface Stores {
  files: StoredFile;
  drafts: Draft;
  /** A sentence typed at the prompt, under a rising number. */
  history: string;
}

export function uniqueName(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export class Database {
  readonly #opened: Promise<IDBDatabase | undefined>;

  /** An embedded example keeps nothing, and reads nothing of the user's. */
  constructor(isKept: boolean) {
    this.#opened = isKept ? open().catch(complain) : Promise.resolve(undefined);
  }

  async all<Store extends keyof Stores>(store: Store): Promise<Stores[Store][]> {
    const request = await this.#transact(store, "readonly", (records) => records.getAll());
    return (request?.result ?? []) as Stores[Store][];
  }

  async file(path: string): Promise<StoredFile | undefined> {
    return (await this.#transact("files", "readonly", (files) => files.get(path)))?.result as
      StoredFile | undefined;
  }

  /** Does some work that is stored whole or not at all, and says which. */
  async change(store: keyof Stores, work: (records: IDBObjectStore) => unknown): Promise<boolean> {
    return (await this.#transact(store, "readwrite", (records) => (work(records), true))) ?? false;
  }

  async #transact<Result>(
    store: keyof Stores,
    mode: IDBTransactionMode,
    work: (records: IDBObjectStore) => Result,
  ): Promise<Result | undefined> {
    const database = await this.#opened;
    if (database === undefined) return undefined;
    return new Promise<Result>((resolve, reject) => {
      const transaction = database.transaction(store, mode);
      const result = work(transaction.objectStore(store));
      transaction.oncomplete = (): void => resolve(result);
      transaction.onabort = (): void => reject(transaction.error ?? new Error("refused"));
    }).catch(complain);
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("jlite", VERSION);
    request.onupgradeneeded = (): void => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("history", { autoIncrement: true });
    };
    request.onsuccess = (): void => {
      // A later release in another tab cannot upgrade the layout while this one holds it open.
      request.result.onversionchange = (): void => request.result.close();
      resolve(request.result);
    };
    request.onerror = (): void => reject(request.error ?? new Error("refused"));
  });
}

function complain(problem: unknown): undefined {
  const reasons: Record<string, string> = {
    QuotaExceededError: "This browser's storage is full",
    VersionError: "This browser's storage belongs to a newer jlite",
  };
  const reason = reasons[(problem as Error).name] ?? "This browser has refused storage to the page";
  notify(`${reason}, so your work is not being saved. It lasts until you leave; Files can export it.`);
  return undefined;
}
