<!-- Opening, downloading and sharing the code, and going back to what it was. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Open from "@lucide/svelte/icons/folder-open";
  import Link from "@lucide/svelte/icons/link";
  import Starter from "@lucide/svelte/icons/sprout";

  import type { BotTask } from "$generated/engine";
  import { report } from "$src/shell/notices.svelte";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  import type { Draft } from "./draft.svelte";
  import { copyLink, downloadBot, openBot } from "./files";

  const { task, draft, onclose }: { task: BotTask; draft: Draft; onclose: () => void } = $props();
  const versions = $derived(draft.store.earlierVersions());

  function finishWith(work: Promise<void>): void {
    work.catch(report);
    onclose();
  }

  function replace(code: string, note: string): void {
    draft.replace(code, note);
    onclose();
  }
</script>

<Dialog title={task.starter.main.name} {onclose}>
  <p class="muted">Your code is saved in this browser as you type.</p>
  <div class="actions">
    <Button
      icon={Open}
      onclick={() => pickFile().then((file) => finishWith(openBot(task, draft, file)))}
    >
      Open a file
    </Button>
    <Button icon={Download} onclick={() => finishWith(downloadBot(task, draft.text))}>
      Download
    </Button>
    <Button icon={Link} onclick={() => finishWith(copyLink(task, draft.text))}>
      Copy a link to it
    </Button>
    <Button
      icon={Starter}
      onclick={() => replace(task.starter.main.text, "This is the starter again.")}
    >
      Back to the starter
    </Button>
  </div>

  {#if versions.length > 0}
    <h3 class="label">Earlier versions</h3>
    {#each versions as { age, code }, place (place)}
      <details>
        <summary>Replaced {age}</summary>
        <pre>{code}</pre>
        <Button onclick={() => replace(code, "This is the earlier version.")}>Bring it back</Button>
      </details>
    {/each}
  {/if}
</Dialog>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--gap);
  }

  details {
    padding: 0 0.75rem;
    border-radius: var(--radius);
    background: var(--well);

    &[open] {
      padding-bottom: 0.75rem;
    }
  }

  summary {
    min-height: var(--target);
    padding: 0.625rem 0;
    font-weight: 650;
    cursor: pointer;
  }

  pre {
    margin: 0 0 0.75rem;
    font-size: 0.75rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
