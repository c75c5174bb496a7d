// What is underlined in the editor: the problems that can be seen as one types, and the error of the
// latest run. CodeMirror keeps one list of marks, so every change to it is made here.

import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { type EditorView, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";

import { element } from "../elements";
import type { Assistant, Problem } from "../engine/assistant";

/** A sentence is seldom right before it is finished, so the marks wait for a pause of this many milliseconds. */
const PAUSE = 400;
/** The class that tells the mark of a run from the others. */
const FAILURE = "from-run";

export function problems(assistant: Assistant): Extension {
  const watcher = ViewPlugin.define((view) => {
    let timer = 0;
    const refresh = (): void => {
      const found = assistant.problems(view.state.doc.toString()).map((each) => markOf(assistant, each));
      const shown = marks(view.state);
      const wanted = [...shown.filter(isFromRun), ...found];
      // To set the same marks again would close a message that is being read.
      if (gist(wanted) !== gist(shown)) view.dispatch(setDiagnostics(view.state, wanted));
    };
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(refresh, PAUSE);
    };
    wait();
    assistant.changes.addEventListener("change", wait);
    return {
      update: ({ docChanged }: ViewUpdate): void => (docChanged ? wait() : undefined),
      destroy: (): void => {
        clearTimeout(timer);
        assistant.changes.removeEventListener("change", wait);
      },
    };
  });
  return [
    watcher,
    keymap.of([
      { key: "Alt-.", run: (view): boolean => mend(assistant, view, view.state.selection.main.head) },
    ]),
  ];
}

/** Marks the error of a run in the place of the last one, or with none takes that away. */
export function failed(state: EditorState, mark: Diagnostic | null): TransactionSpec {
  const others = marks(state).filter((each) => !isFromRun(each));
  return setDiagnostics(state, mark === null ? others : [{ ...mark, markClass: FAILURE }, ...others]);
}

function isFromRun({ markClass }: Diagnostic): boolean {
  return markClass === FAILURE;
}

function gist(all: Diagnostic[]): string {
  return all
    .map(({ from, to, message }) => `${from} ${to} ${message}`)
    .sort()
    .join();
}

/** Each where it is now, since the text may have been edited. */
function marks(state: EditorState): Diagnostic[] {
  const all: Diagnostic[] = [];
  forEachDiagnostic(state, (mark, from, to) => all.push({ ...mark, from, to }));
  return all;
}

function markOf(assistant: Assistant, { from, to, isError, message, fix }: Problem): Diagnostic {
  const apply = (view: EditorView, place: number): void => void mend(assistant, view, place);
  return {
    from,
    to,
    message,
    severity: isError ? "error" : "warning",
    renderMessage: () => element("span", { className: "problem" }, ...prose(message)),
    actions:
      fix === null
        ? []
        : [
            {
              name: prose(fix.title)
                .map((part) => part.textContent)
                .join(""),
              apply,
            },
          ],
  };
}

/** Cures the problem on the line of a place. It asks afresh, since the marks may be out of date. */
function mend(assistant: Assistant, view: EditorView, place: number): boolean {
  const line = view.state.doc.lineAt(place);
  const found = assistant.problems(view.state.doc.toString());
  const fix = found.find(({ from }) => line.from <= from && from <= line.to)?.fix;
  if (!fix) return false;
  view.dispatch({ changes: fix.changes });
  view.focus();
  return true;
}

/** Text in which J stands between backquotes, or between doubled ones if it has one of its own. */
function prose(text: string): Node[] {
  return text.split(/(`` .*? ``|`[^`]*`)/).map((part, index) => {
    if (index % 2 === 0) return document.createTextNode(part);
    const mark = part.startsWith("`` ") ? 3 : 1;
    return element("code", {}, part.slice(mark, -mark));
  });
}
