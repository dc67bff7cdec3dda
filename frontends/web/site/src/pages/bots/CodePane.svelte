<!-- The editor, with its tools. -->
<script lang="ts">
  import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
  import FileCode from "@lucide/svelte/icons/file-code";
  import Outdent from "@lucide/svelte/icons/list-indent-decrease";
  import Indent from "@lucide/svelte/icons/list-indent-increase";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";

  import type { BotMistake, BotTask } from "$generated/engine";
  import Button from "$src/ui/Button.svelte";

  import type { Draft } from "./draft.svelte";
  import CodeEditor from "./editor/CodeEditor.svelte";
  import FileDialog from "./FileDialog.svelte";
  import Picker from "./Picker.svelte";

  interface Props {
    task: BotTask;
    draft: Draft;
    mistake: BotMistake | null;
    onlanguage: (language: string) => void;
  }

  const { task, draft, mistake, onlanguage }: Props = $props();
  let editor = $state<CodeEditor>();
  let isFileOpen = $state(false);

  // A phone's keyboard has no Tab and no Ctrl.
  const TOOLS = [
    { label: "Indent less", icon: Outdent, command: indentLess },
    { label: "Indent more", icon: Indent, command: indentMore },
    { label: "Undo", icon: Undo, command: undo },
    { label: "Redo", icon: Redo, command: redo },
  ];

  export function goToMistake(): void {
    if (mistake) editor?.goTo(mistake);
  }
</script>

<div class="code">
  <header>
    <Picker
      label="Language"
      choices={task.languages}
      value={task.language}
      wideFrom="64rem"
      onchange={onlanguage}
    />
    <span class="space"></span>
    {#each TOOLS as { label, icon, command } (label)}
      <!-- A press must leave the focus in the editor, or a phone would put its keyboard away. -->
      <Button
        {label}
        {icon}
        look="bare"
        disabled={draft.isFromLink}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => editor?.perform(command)}
      />
    {/each}
    <Button
      icon={FileCode}
      look="bare"
      aria-label="File"
      class="file"
      onclick={() => (isFileOpen = true)}
    >
      <span class="word">File</span>
    </Button>
  </header>

  {#if draft.isFromLink}
    <aside>
      <p>
        <strong>This code came in a link.</strong> It runs only when you ask, and your own code is untouched.
      </p>
      <div class="row">
        <Button
          onclick={() =>
            draft.replace(draft.text, "Your own code is now an earlier version, under File.")}
        >
          Make it mine
        </Button>
        <Button onclick={() => draft.closeLink()}>Show my own</Button>
      </div>
    </aside>
  {:else if draft.replacementNote}
    <aside>
      <p role="status">{draft.replacementNote}</p>
      <Button onclick={() => draft.undoReplacement()}>Undo that</Button>
    </aside>
  {/if}

  <div class="editor">
    {#key draft.isFromLink}
      <CodeEditor
        bind:this={editor}
        label="Your bot's code. To leave the editor, press Escape and then Tab."
        language={task.language}
        text={draft.text}
        {mistake}
        onedit={draft.isFromLink ? undefined : (text) => draft.edit(text)}
      />
    {/key}
  </div>
  <footer aria-hidden="true">
    <span><kbd>Ctrl</kbd> <kbd>Enter</kbd> runs</span>
    <span><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor</span>
  </footer>
</div>

{#if isFileOpen}<FileDialog {task} {draft} onclose={() => (isFileOpen = false)} />{/if}

<style>
  .code {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    container-type: inline-size;

    &:has(:global(.cm-content:focus)) {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }
  }

  header {
    display: flex;
    padding: 0.25rem;
    border-bottom: 1px solid var(--line);

    :global(:focus-visible) {
      outline-offset: -2px;
    }
  }

  .space {
    flex: 1;
  }

  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.375rem 0.75rem;
    padding: 0.375rem 0.375rem 0.375rem 0.875rem;
    background: var(--accent-soft);
    font-size: 0.9375rem;
    line-height: 1.3;

    p {
      flex: 1 1 11rem;
    }
  }

  .editor {
    flex: 1;
    min-height: 0;
  }

  footer {
    display: none;
    justify-content: space-between;
    padding: 0.375rem 0.875rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.75rem;
  }

  kbd {
    font: inherit;
    font-weight: 750;
  }

  @media (hover: hover) and (height >= 30rem) {
    footer {
      display: flex;
    }
  }

  @container (width < 26rem) {
    .word {
      display: none;
    }

    header :global(.file) {
      padding: 0;
    }
  }
</style>
