// The parts of the page, put together.

import type { EditorView } from "@codemirror/view";

import { toBase64 } from "./bytes";
import { Editor } from "./editing/editor";
import { coloured, insert, language } from "./editing/language";
import { setUpPalette } from "./editing/palette";
import { Prompt } from "./editing/prompt";
import { byId, notify, onClick } from "./elements";
import type { Assistant } from "./engine/assistant";
import { type Audience, Interpreter } from "./engine/interpreter";
import { CAN_SUSPEND, type Done, type Happening, type Report } from "./engine/protocol";
import { Course } from "./panes/course";
import { Debugger } from "./panes/debugger";
import { EXAMPLES_FOLDER, setUpExamples } from "./panes/examples";
import { Explanation } from "./panes/explanation";
import { setUpFiles } from "./panes/files";
import { setUpHelp } from "./panes/help";
import { Log } from "./panes/log";
import { live } from "./panes/reports";
import { linked, setUpSharing } from "./panes/sharing";
import { openPane, setUpTabs } from "./panes/tabs";
import { Database } from "./storage/database";
import { Drafts } from "./storage/drafts";
import { Workspace } from "./storage/workspace";

/** What `jlite web --export` puts in the page: each lesson's file name, and its bytes in Base64. */
const LESSONS = (JSON.parse(byId("lessons-of-teacher").textContent) as { name: string; bytes: string }[]).map(
  ({ name, bytes }): [string, string] => [`/lessons/${name}`, bytes],
);

export class Playground implements Audience {
  readonly #interpreter: Interpreter;
  readonly #workspace: Workspace;
  readonly #drafts: Drafts;
  readonly #log: Log;
  readonly #prompt: Prompt;
  readonly #editor: Editor;
  readonly #explanation: Explanation;
  readonly #course: Course;
  readonly #debugger: Debugger;
  readonly #showHelp: (word: string) => void;

  constructor(
    module: WebAssembly.Module,
    private readonly assistant: Assistant,
  ) {
    const interpreter = (this.#interpreter = new Interpreter(module, this));
    const database = new Database(!linked().isEmbedded);
    const drafts = (this.#drafts = new Drafts(database));
    this.#workspace = new Workspace(database, interpreter);
    this.#explanation = new Explanation(interpreter);
    this.#showHelp = setUpHelp(assistant, (html) => this.#live(html));
    const explain = (sentence: string): void => this.#explanation.explain(sentence);
    const editing = { assistant, interpreter, explain, language: language(assistant, this.#showHelp) };
    this.#log = new Log(assistant, explain);
    this.#editor = new Editor({ ...editing, save: (text): void => drafts.save(text) });
    this.#prompt = new Prompt({
      ...editing,
      echo: (answer): void => this.#log.output(`${answer}\n`),
      remember: (sentence): void => drafts.remember(sentence),
    });
    this.#debugger = new Debugger(
      (command) => this.#command(command),
      (span) => this.#editor.light(span),
    );
    const lessons = LESSONS.map(([path]) => path);
    this.#course = new Course(interpreter, lessons, () => this.#prompt.view.focus());
  }

  /** Brings back what the user left, and only then lets them type. */
  async open(): Promise<void> {
    const examples = EXAMPLES.map(({ name, source }): [string, string] => [pathOf(name), toBase64(source)]);
    const [text, history] = await Promise.all([
      this.#drafts.resume(),
      this.#drafts.history(),
      this.#workspace.open(new Map([...examples, ...LESSONS])),
    ]);
    const { code, isEmbedded } = linked();
    this.#prompt.history = history;
    this.#editor.open(isEmbedded ? (code ?? "") : text);
    setUpTabs();
    openPane(isEmbedded || text !== "" ? "editor" : LESSONS.length > 0 ? "course" : "start");
    this.#setUpButtons();
    if (!isEmbedded) this.#setUpPanes();
    document.body.className = isEmbedded ? "embedded" : "";
    if (!isEmbedded && matchMedia("(pointer: fine)").matches) this.#prompt.view.focus();
    if (!CAN_SUSPEND && !isEmbedded) {
      notify(
        "This browser cannot pause a program, so Stop loses your names, programs cannot ask " +
          "questions, and recursion is shallow. Recent versions of Chrome, Edge and Firefox can.",
      );
    }
  }

  hear(happening: Happening): void {
    switch (happening.is) {
      case "sentence":
        return this.#log.sentence(happening.text);
      case "continuation":
        return this.#log.continuation(happening.text);
      case "output":
        return this.#log.output(happening.text, happening.isError);
      case "edit":
        return this.#edit(happening.text);
      case "waiting":
        return;
      case "omission":
        return this.#log.remark("Some output is left out here.");
      case "question":
        return this.#prompt.setMode("answer");
      case "screen":
        this.#log.setScreen(happening.isOn);
        return this.#prompt.setMode(happening.isOn ? "key" : "sentence");
      case "written":
      case "removed":
        return this.#workspace.record(happening);
      case "report":
        return this.#show(happening);
      case "done":
        return this.#settle(happening);
      case "panic":
      case "trap":
        return notify(happening.text);
    }
  }

  setBusy(isBusy: boolean): void {
    byId("session").classList.toggle("busy", isBusy);
  }

  restarted(reason: string): void {
    this.#settle({ names: "[]", isLearning: false, status: null });
    this.#log.remark(`${reason} It has been restarted. Your names are gone; your text and files are kept.`);
    this.#workspace.supplyWorker();
  }

  isStuck(): void {
    this.#log.remark(
      "This step cannot stop yet. Wait, or press Stop again to restart, which loses your names.",
    );
  }

  #show(report: Report): void {
    if (report.kind === "explanation") return this.#explanation.show(report.html);
    if (report.kind === "stop") {
      this.#debugger.show(report);
      return this.#log.scroll();
    }
    const shown = this.#live(report.html);
    if (report.kind === "diagnostic") {
      this.#editor.mark(report);
      this.#debugger.offer(report, shown);
    }
    if (report.kind !== "teaching" || !this.#course.show(report, shown)) this.#log.add(shown);
  }

  #settle({ names, isLearning, status }: Pick<Done, "names" | "isLearning" | "status">): void {
    this.assistant.setNames(names);
    this.#course.setLearning(isLearning);
    this.#debugger.hide();
    this.#log.setScreen(false);
    this.#prompt.setMode("sentence");
    if (status !== null)
      this.#log.remark(`The program has ended, with status ${status}. Your names are kept.`);
  }

  #command(text: string): void {
    void this.#interpreter.request({ do: "answer", text });
  }

  #live(html: string): HTMLElement {
    const replay = (text: string): void => void this.#interpreter.request({ do: "replay", text });
    return live(html, { replay, showHelp: (word) => this.#showHelp(word) });
  }

  #edit(text: string): void {
    this.#drafts.startAnother(text);
    this.#editor.open(text);
    openPane("editor");
    this.#editor.view.focus();
  }

  /** An example takes the place of whatever is running, such as another animation. */
  #runExample(name: string): void {
    if (byId("session").dataset["mode"] !== "sentence") this.#interpreter.stop();
    void this.#interpreter.request({ do: "script", path: pathOf(name) });
  }

  async #check(path: string): Promise<void> {
    const done = await this.#interpreter.request({ do: "check", path });
    if (done?.succeeded) this.#log.remark(`${path} has no differences.`);
  }

  #setUpButtons(): void {
    onClick("stop", () => this.#interpreter.stop());
    addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]"))
        this.#interpreter.stop();
    });
    onClick("back-to-editor", () => openPane("editor"));
    onClick("theme", () => {
      const { style } = document.documentElement;
      const isDark = style.colorScheme
        ? style.colorScheme === "dark"
        : matchMedia("(prefers-color-scheme: dark)").matches;
      style.colorScheme = isDark ? "light" : "dark";
    });
    let latest: EditorView = this.#prompt.view;
    for (const { view } of [this.#prompt, this.#editor])
      view.dom.addEventListener("focusin", () => (latest = view));
    setUpPalette(this.assistant, (word) =>
      insert(latest.dom.offsetParent ? latest : this.#prompt.view, word),
    );
  }

  #setUpPanes(): void {
    const edit = (text: string): void => this.#edit(text);
    onClick("new-text", () => edit(""));
    setUpExamples({ run: (name) => this.#runExample(name), edit });
    setUpFiles({
      workspace: this.#workspace,
      drafts: this.#drafts,
      edit,
      check: (path) => void this.#check(path),
      learn: (path) => this.#course.start(path),
      remark: (text) => this.#log.remark(text),
    });
    setUpSharing({
      coloured: (code) => coloured(this.assistant, code),
      run: (text) => void this.#interpreter.request({ do: "run", path: "shared", line: 1, text }),
      edit,
      code: () => this.#editor.text.trim() || (this.#prompt.history.at(-1) ?? ""),
    });
    for (const choice of document.querySelectorAll<HTMLElement>("[data-try]")) {
      const { try: action, what = choice.querySelector("code")?.textContent ?? "" } = choice.dataset;
      choice.querySelector("code")?.replaceWith(coloured(this.assistant, what));
      choice.addEventListener("click", () => {
        if (action === "example") return this.#runExample(what);
        if (action === "course") return openPane("course");
        this.#prompt.submit(what);
        if (action === "explain") this.#explanation.explain(what);
      });
    }
  }
}

function pathOf(example: string): string {
  return `${EXAMPLES_FOLDER}/${example}.ijs`;
}
