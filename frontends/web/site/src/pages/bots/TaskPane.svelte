<!-- The game's handout, with its board and the files that the bot may call. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { BotTask } from "$generated/engine";

  import CodeEditor from "./editor/CodeEditor.svelte";
  import Markdown from "./Markdown.svelte";

  const { task, board }: { task: BotTask; board: Snippet } = $props();
  const print = $derived(task.language === "python" ? "print" : "console.log");
  let opened = $state<Record<string, boolean>>({});
</script>

<div class="stack">
  <Markdown text={task.handout} />
  <div class="board">{@render board()}</div>
  <ol>
    <li><strong>Run</strong> the starter as it is, to see how it plays.</li>
    <li>
      Improve its function. Whatever you write with <code>{print}</code> shows under the game.
    </li>
    <li><strong>Grade</strong> it on many games, against the built-in bots.</li>
  </ol>
  <p class="muted">
    A flag such as <code>--size</code> or <code>--turn-ms</code> is set under Options, which is the last
    button in the row of Run and Grade.
  </p>

  {#each task.starter.support as { name, text } (name)}
    <details bind:open={opened[name]}>
      <summary>What is in <code>{name}</code></summary>
      {#if opened[name]}<CodeEditor label={name} language={task.language} {text} />{/if}
    </details>
  {/each}
</div>

<style>
  .stack {
    padding: 0.375rem;
  }

  .board {
    height: clamp(9rem, 32cqh, 18rem);
  }

  ol {
    display: grid;
    gap: 0.375rem;
    margin: 0;
    padding-left: 1.375rem;
  }

  ::marker {
    color: var(--accent);
    font-weight: 750;
  }

  details {
    --code-size: 0.8125rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  summary {
    min-height: var(--target);
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    outline-offset: -3px;
    font-weight: 650;
    cursor: pointer;
  }
</style>
