// Breakpoints in the editor's margin, and the line at which the debugger has stopped.

import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  keymap,
  lineNumbers,
  lineNumberMarkers,
} from "@codemirror/view";

const BREAKPOINT = new (class extends GutterMarker {
  override elementClass = "breakpoint";
})();
const STOPPED = Decoration.line({ class: "stopped-line" });

/** Each has the place where a line starts. */
const toggle = StateEffect.define<number>();
export const stopAt = StateEffect.define<number | null>();

const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(old, { changes, effects, newDoc }): RangeSet<GutterMarker> {
    const starts = new Set<number>();
    for (const each = old.iter(); each.value !== null; each.next())
      starts.add(newDoc.lineAt(changes.mapPos(each.from, 1)).from);
    for (const effect of effects)
      if (effect.is(toggle) && !starts.delete(effect.value)) starts.add(effect.value);
    return RangeSet.of(
      [...starts].map((start) => BREAKPOINT.range(start)),
      true,
    );
  },
  provide: (field) => lineNumberMarkers.from(field),
});

const stoppedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects }): DecorationSet {
    const start = effects.find((effect) => effect.is(stopAt))?.value;
    if (start === undefined) return old.map(changes);
    return start === null ? Decoration.none : Decoration.set(STOPPED.range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The numbers of the lines that have breakpoints. */
export function breakpointLines(state: EditorState): number[] {
  const numbers = [];
  for (const each = state.field(breakpoints).iter(); each.value !== null; each.next())
    numbers.push(state.doc.lineAt(each.from).number);
  return numbers;
}

/** Line numbers, of which a click or F9 makes a breakpoint. `toggled` is told which, and whether it is set. */
export function margin(toggled: (line: number, isSet: boolean) => void): Extension {
  const toggleAt = (view: EditorView, place: number): boolean => {
    const { from, number } = view.state.doc.lineAt(place);
    view.dispatch({ effects: toggle.of(from) });
    toggled(number, breakpointLines(view.state).includes(number));
    return true;
  };
  return [
    breakpoints,
    stoppedLine,
    lineNumbers({ domEventHandlers: { mousedown: (view, line): boolean => toggleAt(view, line.from) } }),
    keymap.of([{ key: "F9", run: (view): boolean => toggleAt(view, view.state.selection.main.head) }]),
  ];
}
