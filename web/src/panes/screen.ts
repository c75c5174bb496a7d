// The screen of an animation: as much of a terminal as it takes to move the cursor and to clear.

import { element } from "../elements";

const [MOST_ROWS, MOST_COLUMNS] = [200, 400];
// eslint-disable-next-line no-control-regex -- these are what a terminal is told by
const COMMAND = /\x1b\[([\d;?]*)([A-Za-z])|[^]/gu;

export class Screen {
  readonly element = element("pre", { className: "screen", role: "img", ariaLabel: "An animation" });
  #rows: string[][] = [];
  #row = 0;
  #column = 0;

  write(text: string): void {
    for (const [character, parameters, command] of text.matchAll(COMMAND)) {
      if (command === undefined) this.#put(character);
      else this.#obey(command, (parameters ?? "").split(";").map(Number));
    }
    const lines = Array.from(this.#rows, (row?: string[]) =>
      Array.from(row ?? [], (cell?: string) => cell ?? " "),
    );
    this.element.textContent = lines.map((line) => line.join("")).join("\n");
  }

  #put(character: string): void {
    if (character === "\n") this.#row++;
    if (character === "\n" || character === "\r") this.#column = 0;
    if (character >= " " && this.#row < MOST_ROWS && this.#column < MOST_COLUMNS) {
      (this.#rows[this.#row] ??= [])[this.#column++] = character;
    }
  }

  #obey(command: string, [first = 0, second = 0]: number[]): void {
    if (command === "H") {
      [this.#row, this.#column] = [Math.max(first - 1, 0) || 0, Math.max(second - 1, 0) || 0];
    } else if (command === "J" && first === 2) {
      this.#rows = [];
    } else if (command === "J" || command === "K") {
      this.#rows[this.#row]?.splice(this.#column);
      if (command === "J") this.#rows.splice(this.#row + 1);
    }
  }
}
