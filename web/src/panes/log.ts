// The session as it is shown: each sentence with what came of it. It keeps only so much.

import { coloured } from "../editing/language";
import { button, byId, element, onClick } from "../elements";
import type { Assistant } from "../engine/assistant";
import { Screen } from "./screen";

const MOST_ITEMS = 3000;
/** How many characters of output are kept, and how many go in one element. */
const MOST_TEXT = 200_000;
const LONGEST_BLOCK = 5_000;
// eslint-disable-next-line no-control-regex -- a terminal's colours and bell mean nothing here
const FOR_TERMINALS = /\x1b\[[\d;?]*[A-Za-z]|[\x00\x07]/g;

export class Log {
  readonly #element = byId("log");
  /** The latest sentence, while the lines of its definition may still come. */
  #sentence: { text: string; code: HTMLElement } | undefined;
  #screen: Screen | undefined;
  #characters = 0;
  #isScrollDue = false;

  constructor(
    private readonly assistant: Assistant,
    private readonly explain: (sentence: string) => void,
  ) {
    onClick("clear", () => {
      this.#element.replaceChildren();
      this.#characters = 0;
    });
  }

  sentence(text: string): void {
    const sentence = (this.#sentence = { text, code: coloured(this.assistant, text) });
    const line = element("div", { className: "typed" }, element("pre", {}, sentence.code));
    // A command or a comment has nothing to explain.
    const isSentence = !text.trim().startsWith(")") && this.assistant.pieces(text).length > 0;
    if (isSentence) line.append(button("Explain", () => this.explain(sentence.text)));
    this.add(line);
  }

  continuation(text: string): void {
    if (this.#sentence === undefined) return;
    const code = coloured(this.assistant, (this.#sentence.text += `\n${text}`));
    this.#sentence.code.replaceWith(code);
    this.#sentence.code = code;
    this.scroll();
  }

  output(text: string, isError = false): void {
    if (this.#screen !== undefined && !isError) {
      this.#screen.write(text);
      this.scroll();
      return;
    }
    const className = isError ? "output fault" : "output";
    for (const block of blocks(text.replace(FOR_TERMINALS, ""))) {
      const last = this.#element.lastElementChild;
      const sofar = last?.className === className ? last.textContent : "";
      const hasRoom = sofar.length < (sofar.endsWith("\n") ? LONGEST_BLOCK : MOST_TEXT / 10);
      this.#characters += block.length;
      if (sofar !== "" && hasRoom) last?.append(block);
      else this.add(element("pre", { className }, block));
    }
    this.#trim();
  }

  /** Says something that is the page's, and not J's. */
  remark(text: string): void {
    if (this.#element.lastElementChild?.textContent === text) return;
    this.add(element("p", { className: "remark" }, text));
  }

  add(item: HTMLElement): void {
    this.#element.append(item);
    for (const picture of item.querySelectorAll("img")) picture.onload = (): void => this.scroll();
    this.#trim();
  }

  /** While an animation has the screen, output is drawn there. Its last frame stays. */
  setScreen(isOn: boolean): void {
    if (isOn === (this.#screen !== undefined)) return;
    this.#screen = isOn ? new Screen() : undefined;
    if (this.#screen !== undefined) this.add(this.#screen.element);
  }

  #trim(): void {
    while (this.#element.childElementCount > MOST_ITEMS || this.#characters > MOST_TEXT) {
      const oldest = this.#element.firstElementChild;
      if (oldest === null) break;
      if (oldest.classList.contains("output")) this.#characters -= oldest.textContent.length;
      oldest.remove();
    }
    this.scroll();
  }

  scroll(): void {
    if (this.#isScrollDue) return;
    this.#isScrollDue = true;
    requestAnimationFrame(() => {
      this.#isScrollDue = false;
      this.#element.scrollTop = this.#element.scrollHeight;
    });
  }
}

/** Text in runs of whole lines, so that the oldest can be dropped a little at a time. */
function* blocks(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start + LONGEST_BLOCK) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}
