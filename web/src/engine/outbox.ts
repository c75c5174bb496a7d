// What the worker has yet to tell the page. However fast a program prints, this stays small.

import type { Happening } from "./protocol";

/** Between two looks by the page, only the last so many characters and reports are kept. */
const MOST_TEXT = 100_000;
const MOST_SHOWN = 3000;
/** A picture counts as this many. */
const PICTURE = 10;

export class Outbox {
  #happenings: Happening[] = [];
  readonly #output = new TextDecoder();
  readonly #errors = new TextDecoder();

  get isEmpty(): boolean {
    return this.#happenings.length === 0;
  }

  add(happening: Happening): void {
    this.#happenings.push(happening);
    if (this.#happenings.length > 2 * MOST_SHOWN && isShown(happening)) this.#thin();
  }

  write(bytes: Uint8Array, isError: boolean): void {
    const decoder = isError ? this.#errors : this.#output;
    const text = decoder.decode(bytes.subarray(-4 * MOST_TEXT), { stream: true });
    const last = this.#happenings.at(-1);
    if (last?.is === "output" && last.isError === isError) last.text += text;
    else this.add({ is: "output", text, isError });
  }

  take(): Happening[] {
    this.#thin();
    return this.#happenings.splice(0);
  }

  /** Drops the oldest of what is only shown, and leaves one mark in its place. */
  #thin(): void {
    const kept: Happening[] = [];
    let [room, shown, isCut] = [MOST_TEXT, 0, false];
    for (const happening of this.#happenings.reverse()) {
      if (!isShown(happening)) {
        kept.push(happening);
      } else if (!isCut) {
        if (happening.is === "output") {
          room -= happening.text.length;
          if (room < 0) happening.text = happening.text.slice(-room);
        }
        kept.push(happening);
        shown += happening.is === "report" ? PICTURE : 1;
        isCut = room < 0 || shown > MOST_SHOWN;
        if (isCut) kept.push({ is: "omission" });
      }
    }
    this.#happenings = kept.reverse();
  }
}

function isShown(happening: Happening): boolean {
  const isPicture = happening.is === "report" && happening.facts === null;
  return isPicture || ["output", "omission", "sentence", "continuation"].includes(happening.is);
}
