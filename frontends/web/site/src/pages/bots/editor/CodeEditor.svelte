<!-- Shows code, and lets it be edited if there is an `onedit`. It fills its parent. -->
<script lang="ts">
  import { isolateHistory } from "@codemirror/commands";
  import { StateEffect } from "@codemirror/state";
  import { type Command, EditorView } from "@codemirror/view";
  import { onMount } from "svelte";

  import type { BotMistake } from "$generated/engine";

  import { lineOf, markMistake } from "./mistakes";
  import { editing, languageSupport, locked, reading } from "./setup";

  interface Props {
    label: string;
    language: string;
    text: string;
    mistake?: BotMistake | null;
    onedit?: (text: string) => void;
  }

  const { label, language, text, mistake = null, onedit }: Props = $props();
  let parent: HTMLElement;
  let view: EditorView;

  export function perform(command: Command): void {
    command(view);
  }

  export function goTo(mistake: BotMistake): void {
    const anchor = lineOf(view.state.doc, mistake).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor }, effects });
    view.focus();
  }

  onMount(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== text) onedit?.(state.doc.toString());
    });
    const extensions = [reading(label), onedit ? editing : locked, listener];
    view = new EditorView({ parent, doc: text, extensions });

    // If the colours for the language cannot be fetched, the editor works without them.
    languageSupport(language).then(
      (support) => view.dispatch({ effects: StateEffect.appendConfig.of(support) }),
      () => {},
    );
    return () => view.destroy();
  });

  // Text that comes from elsewhere, such as a file, is one step that can be undone.
  $effect(() => {
    if (text === view.state.doc.toString()) return;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
  });

  $effect(() => {
    const effects: StateEffect<unknown>[] = [markMistake.of(mistake)];
    if (mistake) {
      effects.push(EditorView.scrollIntoView(lineOf(view.state.doc, mistake).to, { yMargin: 80 }));
    }
    view.dispatch({ effects });
  });
</script>

<div bind:this={parent}></div>

<style>
  div {
    height: 100%;
    min-height: 0;
  }

  /* An iPhone zooms in on any smaller text that is edited. */
  @supports (-webkit-touch-callout: none) {
    div {
      --code-size: 1rem;
    }
  }
</style>
