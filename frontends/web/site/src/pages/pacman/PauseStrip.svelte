<!-- The pause menu as one line under the maze. -->
<script lang="ts">
  import type { PacmanCommand } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  const { notice, send }: { notice: string | null; send: (command: PacmanCommand) => void } =
    $props();
</script>

<div class="row" role="group" aria-label="Paused" data-sheet>
  <Button look="primary" onclick={() => send("resume")}>Resume</Button>
  <Button onclick={() => send("save")}>Save</Button>
  <Button onclick={() => send("load")}>Load</Button>
  <Button onclick={() => send("quit")}>Quit</Button>
  {#if notice}<p role="status">{notice}</p>{/if}
</div>

<style>
  div {
    padding: 0.375rem;
  }

  p {
    align-self: center;
    color: var(--good);
    text-align: center;
  }
</style>
