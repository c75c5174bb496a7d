// What both editors know of J, all of it by asking the assistant.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, hoverTooltip, keymap, ViewPlugin } from "@codemirror/view";

import { element, rendered } from "../elements";
import type { Assistant, Extent, Token } from "../engine/assistant";

const namesChanged = StateEffect.define();

/** `showHelp` opens the manual at a word. */
export function language(assistant: Assistant, showHelp: (word: string) => void): Extension {
  const helpAtCursor = ({ state }: EditorView): boolean => {
    const word = assistant.inspect(state.doc.toString(), state.selection.main.head);
    showHelp(word ? state.sliceDoc(word.from, word.to) : "");
    return true;
  };
  return [
    colours(assistant),
    completion(assistant),
    hover(assistant),
    history(),
    keymap.of([{ key: "F1", run: helpAtCursor }, ...historyKeymap, ...standardKeymap]),
  ];
}

/** Some J in colour, to be read and not edited. */
export function coloured(assistant: Assistant, text: string): HTMLElement {
  const code = element("code");
  let copied = 0;
  for (const { from, to, role } of assistant.highlight(text)) {
    code.append(text.slice(copied, from), element("span", { className: role }, text.slice(from, to)));
    copied = to;
  }
  code.append(text.slice(copied));
  return code;
}

/** Puts text at the cursor, and gives the editor the keyboard. */
export function insert(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true });
  view.focus();
}

export function replaceAll(view: EditorView, text: string): void {
  const insert = view.state.toText(text);
  const changes = { from: 0, to: view.state.doc.length, insert };
  view.dispatch({ changes, selection: { anchor: insert.length } });
}

function colours(assistant: Assistant): Extension {
  const tokens = StateField.define<Token[]>({
    create: (state) => assistant.highlight(state.doc.toString()),
    update: (known, change) =>
      change.docChanged || change.effects.some((effect) => effect.is(namesChanged))
        ? assistant.highlight(change.newDoc.toString())
        : known,
  });
  const decorations = EditorView.decorations.compute([tokens, "selection"], (state) => {
    const cursor = state.selection.main.head;
    const touched = state
      .field(tokens)
      .findLast(({ from, to, partner }) => partner !== null && (from === cursor || to === cursor));
    const marks = state.field(tokens).map(({ from, to, role, isFaulty }) => {
      const isPaired = from === touched?.from || from === touched?.partner;
      const classes = [role, isPaired ? "paired" : "", isFaulty ? "faulty" : ""];
      return Decoration.mark({ class: classes.join(" ").trim() }).range(from, to);
    });
    return Decoration.set(marks);
  });
  const watcher = ViewPlugin.define((view) => {
    const refresh = (): void => view.dispatch({ effects: namesChanged.of(null) });
    assistant.changes.addEventListener("change", refresh);
    return { destroy: (): void => assistant.changes.removeEventListener("change", refresh) };
  });
  return [tokens, decorations, watcher];
}

/** Tab completes a name where there is one to complete, and elsewhere moves on as usual. */
function completion(assistant: Assistant): Extension {
  const source = ({ state, pos }: Pick<CompletionContext, "state" | "pos">): CompletionResult | null => {
    const { from, words } = assistant.complete(state.doc.toString(), pos);
    const isFinished = words.every((word) => word === state.sliceDoc(from, pos));
    return isFinished ? null : { from, options: words.map((label) => ({ label })), filter: false };
  };
  const complete = (view: EditorView): boolean => {
    if (acceptCompletion(view)) return true;
    const to = view.state.selection.main.head;
    const found = source({ state: view.state, pos: to });
    const [only, another] = found?.options ?? [];
    if (found === null || only === undefined) return false;
    if (another !== undefined) return startCompletion(view);
    const { from } = found;
    view.dispatch({
      changes: { from, to, insert: only.label },
      selection: { anchor: from + only.label.length },
    });
    return true;
  };
  const keys = keymap.of([
    { key: "Tab", run: complete },
    { key: "Ctrl-Space", run: startCompletion },
    { key: "Enter", run: acceptCompletion },
    { key: "Escape", run: closeCompletion },
    { key: "ArrowDown", run: moveCompletionSelection(true) },
    { key: "ArrowUp", run: moveCompletionSelection(false) },
  ]);
  // J's names are short, so a list that opened by itself would always be in the way.
  const options = { override: [source], activateOnTyping: false, defaultKeymap: false, icons: false };
  return [autocompletion({ ...options, interactionDelay: 0 }), Prec.highest(keys)];
}

function hover(assistant: Assistant): Extension {
  return hoverTooltip(({ state }, place, side) => {
    const text = state.doc.toString();
    // The pointer is on a character, and a cursor lies between two.
    const pointed = side < 0 ? place - 1 : place;
    const covers = (word: Extent | null): boolean =>
      word !== null && word.from <= pointed && pointed < word.to;
    const found = [pointed, pointed + 1].map((cursor) => assistant.inspect(text, cursor)).find(covers);
    if (!found) return null;
    const word = state.sliceDoc(found.from, found.to);
    const help = assistant.help(word);
    const hasPage = help.pages.some((page) => page.words.includes(word)) || found.caption !== null;
    const notes = assistant.notes(text, pointed);
    const dom = element("div");
    if (notes !== null) dom.append(rendered(notes));
    if (hasPage) dom.append(rendered(help.html));
    else if (found.value !== null)
      dom.append(element("p", {}, element("code", {}, word), ` is ${found.value}.`));
    if (!dom.hasChildNodes()) return null;
    dom.classList.add("hover");
    return { pos: found.from, end: found.to, create: () => ({ dom }) };
  });
}
