// Marks the line at which a bot crashed, with the error's message under it, until the next edit.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

import type { BotMistake } from "$generated/engine";

export const markMistake = StateEffect.define<BotMistake | null>();

class Note extends WidgetType {
  readonly #message: string;

  constructor(message: string) {
    super();
    this.#message = message;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    return Object.assign(note, { className: "cm-mistakeNote", textContent: this.#message });
  }
}

/** An unclosed bracket may be blamed on a line after the last. */
export function lineOf(doc: Text, { line }: BotMistake): { from: number; to: number } {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

function marksOf(doc: Text, mistake: BotMistake | null): DecorationSet {
  if (!mistake) return Decoration.none;
  const { from, to } = lineOf(doc, mistake);
  return Decoration.set([
    Decoration.line({ class: "cm-mistake" }).range(from),
    Decoration.widget({ widget: new Note(mistake.message), block: true, side: 1 }).range(to),
  ]);
}

export const mistakes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const marking = effects.find((effect) => effect.is(markMistake));
    if (marking) return marksOf(newDoc, marking.value);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
