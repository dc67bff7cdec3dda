// The editor's look. Its colours follow the site's theme by themselves, being those of `theme.css`.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

function tint(colour: string, percent: number): string {
  return `color-mix(in oklab, var(--${colour}) ${percent}%, transparent)`;
}

const words = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: "light-dark(#a23f06, #ffb877)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className],
    color: "light-dark(#1552b8, #8fc6ff)",
  },
  {
    tag: tags.function(tags.definition(tags.variableName)),
    color: "light-dark(#1552b8, #8fc6ff)",
    fontWeight: "600",
  },
]);

const frame = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size, 0.875rem)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6", scrollbarWidth: "thin" },
  ".cm-content": { padding: "0.5rem 0", caretColor: "var(--accent)" },
  ".cm-line": {
    padding: "0 0.5rem 0 calc(0.5rem + var(--hang, 0px))",
    textIndent: "calc(-1 * var(--hang, 0px))",
  },
  ".cm-gutters": { border: "none", backgroundColor: "var(--card)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.25rem 0 0.625rem" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  "&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)": { backgroundColor: tint("accent", 7) },
  "& ::selection": { backgroundColor: tint("accent", 28) },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: tint("accent", 20) },

  ".cm-line.cm-mistake": { backgroundColor: tint("bad", 10), boxShadow: "inset 3px 0 var(--bad)" },
  ".cm-mistakeNote": {
    padding: "0.125rem 0.75rem 0.375rem",
    backgroundColor: tint("bad", 10),
    boxShadow: "inset 3px 0 var(--bad)",
    color: "var(--bad)",
    fontFamily: "Figtree, system-ui, sans-serif",
    fontWeight: "650",
  },

  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--line)",
    borderRadius: "0.5rem",
    backgroundColor: "var(--card)",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25rem 0.625rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    backgroundColor: "var(--accent-soft)",
    color: "var(--ink)",
  },

  ".cm-panels": { borderColor: "var(--line)", backgroundColor: "var(--paper)", color: "inherit" },
  ".cm-textfield, .cm-button, .cm-button:active": {
    minHeight: "2rem",
    border: "1px solid var(--line)",
    borderRadius: "0.5rem",
    background: "var(--card)",
    fontSize: "inherit",
  },
  ".cm-searchMatch": { backgroundColor: tint("gold", 30) },
});

export const theme: Extension = [frame, syntaxHighlighting(words)];
