// The editor for longer programs.

import { insertNewlineKeepIndent } from "@codemirror/commands";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, placeholder } from "@codemirror/view";

import { byId, download, onClick, rendered } from "../elements";
import type { Assistant, Extent } from "../engine/assistant";
import type { Interpreter } from "../engine/interpreter";
import type { Diagnostic, Report, Span } from "../engine/protocol";
import { breakpointLines, margin, stopAt } from "./margin";
import { failed, problems } from "./problems";

/** What messages call the editor's text. */
const NAME = "editor";

export interface Surroundings {
  assistant: Assistant;
  interpreter: Interpreter;
  language: Extension;
  explain: (sentence: string) => void;
  save: (text: string) => void;
}

export class Editor {
  readonly view: EditorView;
  readonly #extensions: Extension;
  /** Whether the interpreter has been told of any breakpoint here. */
  #hasTold = false;

  constructor(private readonly around: Surroundings) {
    const actions: [string, string, () => void][] = [
      ["run-part", "Mod-Enter", (): void => this.#runPart()],
      ["run-all", "Mod-Shift-Enter", (): void => this.runAll()],
      ["explain-part", "Alt-Enter", (): void => this.#explainPart()],
    ];
    for (const [id, , action] of actions) onClick(id, action);
    onClick("download-text", () => download("program.ijs", this.text));
    this.#extensions = [
      keymap.of(actions.map(([, key, action]) => ({ key, run: (): boolean => (action(), true) }))),
      keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }]),
      around.language,
      problems(around.assistant),
      margin((line, isSet) => this.#toggled(line, isSet)),
      highlightActiveLine(),
      EditorView.lineWrapping,
      placeholder("Write a program here."),
      EditorView.contentAttributes.of({ "aria-label": "Editor" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) around.save(this.text);
      }),
    ];
    this.view = new EditorView({ parent: byId("editor"), extensions: this.#extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh on some text, which does not count as an edit. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#tellBreakpoints();
  }

  runAll(): void {
    this.#run({ from: 0, to: this.view.state.doc.length });
  }

  /** Underlines an error's word, if it is in the editor, with the message on hover. */
  mark(report: Report): void {
    const { span, sentence, headline } = JSON.parse(report.facts ?? "") as Diagnostic;
    const [place] = [span, sentence].flatMap((each) => locate(this.view.state.doc, each) ?? []);
    if (place === undefined) return;
    const renderMessage = (): HTMLElement => rendered(report.html);
    const mark = { ...place, severity: "error" as const, message: headline, renderMessage };
    this.view.dispatch(failed(this.view.state, mark), { effects: EditorView.scrollIntoView(place.from) });
  }

  /** Lights the line at which the debugger has stopped, if that is in the editor. */
  light(span: Span | null): void {
    const { doc } = this.view.state;
    const place = locate(doc, span);
    const start = place === undefined ? null : doc.lineAt(place.from).from;
    const scrolling = start === null ? [] : [EditorView.scrollIntoView(start)];
    this.view.dispatch({ effects: [stopAt.of(start), ...scrolling] });
  }

  #toggled(line: number, isSet: boolean): void {
    if (!this.around.interpreter.isWaiting) return this.#tellBreakpoints();
    this.#hasTold = true;
    void this.around.interpreter.request({
      do: "answer",
      text: `)${isSet ? "" : "un"}break ${NAME}:${line}`,
    });
  }

  /** Lines move as the text is edited, so this is done again before each run. */
  #tellBreakpoints(): void {
    const commands = breakpointLines(this.view.state).map((line) => `)break ${NAME}:${line}`);
    if (!this.#hasTold && commands.length === 0) return;
    this.#hasTold = commands.length > 0;
    const text = [`)unbreak ${NAME}`, ...commands].join("\n");
    void this.around.interpreter.request({ do: "command", text }, ({ is }) => is !== "done");
  }

  /** The selection, or else the sentence at the cursor with the whole of its definition. */
  #part(): Extent | undefined {
    const { doc, selection } = this.view.state;
    if (!selection.main.empty) return selection.main;
    const line = doc.lineAt(selection.main.head);
    return this.around.assistant.pieces(this.text).find(({ from, to }) => from <= line.to && line.from <= to);
  }

  /** After a sentence the cursor moves on, so that a program can be stepped through. */
  #runPart(): void {
    const part = this.#part();
    const { doc, selection } = this.view.state;
    if (part !== undefined) this.#run(part);
    if (selection.main.empty) {
      const anchor = Math.min(doc.lineAt(part?.to ?? selection.main.head).to + 1, doc.length);
      this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    }
  }

  #explainPart(): void {
    const part = this.#part();
    if (part !== undefined) this.around.explain(this.view.state.sliceDoc(part.from, part.to));
  }

  #run({ from, to }: Extent): void {
    const { state } = this.view;
    const line = state.doc.lineAt(from).number;
    this.view.dispatch(failed(state, null));
    this.#tellBreakpoints();
    void this.around.interpreter.request({ do: "run", path: NAME, line, text: state.sliceDoc(from, to) });
  }
}

/** Where a span is now. Its line may have moved, or only a part of it may have been run. */
function locate(doc: Text, span: Span | null): Extent | undefined {
  if (span?.file !== NAME) return undefined;
  const distance = (number: number): number => Math.abs(number - span.line);
  const [line] = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1))
    .filter(({ text }) => text.includes(span.source))
    .sort((one, other) => distance(one.number) - distance(other.number));
  if (line === undefined) return undefined;
  const start = line.from + line.text.indexOf(span.source);
  const after = (characters: number): number => start + [...span.source].slice(0, characters).join("").length;
  return { from: after(span.start), to: after(span.end) };
}
