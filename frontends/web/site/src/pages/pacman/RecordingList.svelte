<!-- The saves or the replays, each of which can be opened or downloaded. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";

  import { type PacmanRecording, PacmanStore } from "$generated/pacman";
  import { report } from "$src/shell/notices.svelte";
  import { download } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    kind: "saves" | "replays";
    recordings: PacmanRecording[];
    onpick: (name: string, place: number) => void;
  }

  const { kind, recordings, onpick }: Props = $props();

  const NONE = {
    saves: "There are no saves yet. Pause a game to save it.",
    replays: "There are no replays yet. Every game that you play is recorded.",
  };

  /** A replay's own name is only a long number. */
  function titleOf(name: string, place: number): string {
    return kind === "saves" ? name : `Game ${recordings.length - place}`;
  }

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
    {#each recordings as { name, age }, place (place)}
      {const title = $derived(titleOf(name, place))}
      <li>
        <Button onclick={() => onpick(name, place)}>
          <bdi>{title}</bdi>
          <small class="muted">{age}</small>
        </Button>
        <Button label="Download {title}" icon={Download} onclick={() => downloadFile(name)} />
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
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap);
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  small {
    font-weight: 500;
  }
</style>
