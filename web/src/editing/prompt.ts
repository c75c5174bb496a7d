// The line where sentences, and answers to a program's questions, are typed.

import { insertNewlineKeepIndent } from "@codemirror/commands";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";

import { byId, onClick } from "../elements";
import type { Assistant } from "../engine/assistant";
import type { Interpreter } from "../engine/interpreter";
import { replaceAll } from "./language";

export interface Surroundings {
  assistant: Assistant;
  interpreter: Interpreter;
  language: Extension;
  explain: (sentence: string) => void;
  /** It is told each answer, which the interpreter does not echo. */
  echo: (answer: string) => void;
  remember: (sentence: string) => void;
}

/** What is wanted from the keyboard. */
export type Mode = "sentence" | "answer" | "key";

const INVITATIONS: Record<Mode, string> = {
  sentence: "Type some J, and press Enter",
  answer: "The program is asking. Type your answer",
  key: "Press any key",
};

export class Prompt {
  readonly view: EditorView;
  /** Earlier sentences, the latest last. */
  history: string[] = [];
  readonly #invitation = new Compartment();
  #mode: Mode = "sentence";
  /** How many sentences back the arrows have gone, and what was being typed before that. */
  #recalled = 0;
  #unfinished = "";

  constructor(private readonly around: Surroundings) {
    const keys = keymap.of([
      { key: "Enter", run: (): boolean => this.#enter(), shift: insertNewlineKeepIndent },
      { key: "Alt-Enter", run: (): boolean => this.#explain() },
      { key: "ArrowUp", run: (): boolean => this.#recall(1) },
      { key: "ArrowDown", run: (): boolean => this.#recall(-1) },
      { key: "Ctrl-d", run: (): boolean => this.#endInput() },
    ]);
    const extensions = [
      EditorView.domEventHandlers({ keydown: (event) => this.#press(event) }),
      keys,
      around.language,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Sentence", enterkeyhint: "go" }),
      this.#invitation.of(placeholder(INVITATIONS.sentence)),
    ];
    this.view = new EditorView({ parent: byId("prompt"), extensions });
    onClick("enter", () => this.#enter());
    onClick("end-input", () => this.#endInput());
    document.addEventListener("keydown", (event) => {
      if (event.target === document.body) this.#press(event);
    });
  }

  setMode(mode: Mode): void {
    if (mode === this.#mode) return;
    this.#mode = mode;
    byId("session").dataset["mode"] = mode;
    this.view.dispatch({ effects: this.#invitation.reconfigure(placeholder(INVITATIONS[mode])) });
    if (mode !== "sentence") this.view.focus();
  }

  /** Runs a sentence as if it had been typed. */
  submit(text: string): void {
    if (text.trim() !== "" && text !== this.history.at(-1)) {
      this.history.push(text);
      this.around.remember(text);
    }
    void this.around.interpreter.request({ do: "answer", text });
  }

  #enter(): boolean {
    const text = this.view.state.doc.toString();
    if (this.#mode === "key") {
      this.around.interpreter.press("enter");
      return true;
    } else if (this.#mode === "answer") {
      this.around.echo(text);
      for (const line of text.split("\n")) this.around.interpreter.answer(line);
      this.setMode("sentence");
    } else if (this.around.assistant.pieces(text).at(-1)?.isFinished === false) {
      return insertNewlineKeepIndent(this.view);
    } else {
      this.submit(text);
    }
    this.#recalled = 0;
    replaceAll(this.view, "");
    return true;
  }

  #explain(): boolean {
    const text = this.view.state.doc.toString().trim() || this.history.at(-1);
    if (text !== undefined) this.around.explain(text);
    return true;
  }

  #endInput(): boolean {
    if (this.#mode !== "answer") return false;
    this.around.interpreter.answer(null);
    this.setMode("sentence");
    return true;
  }

  /** An animation gets every key but those that move the focus or belong to the browser. */
  #press(event: KeyboardEvent): boolean {
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    if (this.#mode !== "key" || isBrowsers || /^(Tab|Shift|F\d+)$/.test(event.key)) return false;
    const isCharacter = [...event.key].length === 1;
    this.around.interpreter.press(isCharacter ? event.key : event.key.replace("Arrow", "").toLowerCase());
    event.preventDefault();
    return true;
  }

  /** Inside a definition the arrows move the cursor, until it reaches the first or the last line. */
  #recall(step: 1 | -1): boolean {
    const { doc, selection } = this.view.state;
    const isAtEdge = doc.lineAt(selection.main.head).number === (step === 1 ? 1 : doc.lines);
    const isUntouched = this.#recalled > 0 && doc.toString() === this.history.at(-this.#recalled);
    const wanted = this.#recalled + step;
    const mayMove = isAtEdge || (isUntouched && selection.main.head === doc.length);
    if (!mayMove || wanted < 0 || wanted > this.history.length) return false;
    if (this.#recalled === 0) this.#unfinished = doc.toString();
    this.#recalled = wanted;
    replaceAll(this.view, wanted === 0 ? this.#unfinished : (this.history.at(-wanted) ?? ""));
    return true;
  }
}
