// What the code editor can do.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { type Extension, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import { hangingIndent } from "./hangingIndent";
import { mistakes } from "./mistakes";
import { theme } from "./theme";

/** Ctrl-Enter is left for the page, which runs the bot. */
const KEYS = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

export function reading(label: string): Extension {
  return [
    theme,
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    hangingIndent,
    mistakes,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}

export const locked: Extension = [EditorState.readOnly.of(true), EditorView.editable.of(false)];

/** Tab indents. After Escape, CodeMirror lets it move the focus as usual. */
export const editing: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  keymap.of([...closeBracketsKeymap, ...KEYS, ...searchKeymap, ...historyKeymap, indentWithTab]),
];

export async function languageSupport(language: string): Promise<Extension> {
  if (language === "python") {
    const { python } = await import("@codemirror/lang-python");
    return [python(), indentUnit.of("    ")];
  }
  const { javascript } = await import("@codemirror/lang-javascript");
  return javascript();
}
