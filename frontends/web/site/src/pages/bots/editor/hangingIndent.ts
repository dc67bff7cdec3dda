// A line that is too long for the editor goes on below its own start, and a little further in. So
// the shape of the code can still be seen on a phone.

import { type Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const EXTRA_COLUMNS = 2;
const MAX_COLUMNS = 18;

export const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const [first, last] = [state.doc.lineAt(viewport.from), state.doc.lineAt(viewport.to)];
  const lines: Range<Decoration>[] = [];

  for (let number = first.number; number <= last.number; number++) {
    const { from, text } = state.doc.line(number);
    const columns = Math.min(text.search(/[^ ]|$/) + EXTRA_COLUMNS, MAX_COLUMNS);
    lines.push(Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from));
  }
  return Decoration.set(lines);
});
