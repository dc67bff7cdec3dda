<!-- The saves or the replays, each of which can be opened, downloaded or deleted. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trash from "@lucide/svelte/icons/trash-2";

  import { type PacmanRecording, PacmanStore } from "$generated/pacman";
  import { report } from "$src/shell/notices.svelte";
  import { download } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    kind: "saves" | "replays";
    recordings: PacmanRecording[];
    onpick: (name: string, place: number) => void;
    /** The first call for a recording only asks whether to delete it. */
    ondelete: (place: number) => void;
  }

  const { kind, recordings, onpick, ondelete }: Props = $props();

  const NONE = {
    saves: "There are no saves yet. Pause a game to save it.",
    replays: "There are no replays yet. Every game that you play is recorded.",
  };

  function downloadFile(name: string): void {
    try {
      const read = kind === "saves" ? PacmanStore.saveFile : PacmanStore.replayFile;
      download(`${name}.json`, read(name));
    } catch (error) {
      report(error);
    }
  }
</script>

{#if recordings.length === 0}
  <p class="muted">{NONE[kind]}</p>
{:else}
  <ul class="stack">
    {#each recordings as { name, title, date, summary, isDoomed }, place (name)}
      <li>
        <Button onclick={() => onpick(name, place)}>
          <span>
            <bdi>{title}</bdi>
            <small class="muted"><span>{summary}</span> <span>{date}</span></small>
          </span>
        </Button>
        {#if isDoomed}
          <Button look="danger" class="doomed" onclick={() => ondelete(place)}>Delete it</Button>
        {:else}
          <Button label="Download {title}" icon={Download} onclick={() => downloadFile(name)} />
          <Button label="Delete {title}" icon={Trash} onclick={() => ondelete(place)} />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: var(--gap);
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--target) var(--target);
    gap: var(--gap);

    :global(.doomed) {
      grid-column: span 2;
    }
  }

  span:has(bdi) {
    flex: 1;
    min-width: 0;
    padding-block: 0.25rem;
    line-height: 1.2;
    text-align: left;
  }

  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  small {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    font-weight: 500;
  }
</style>
