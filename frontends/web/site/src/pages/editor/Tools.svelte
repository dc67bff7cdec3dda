<!-- What a finger or the mouse does on the map, or what to do with the selection. -->
<script lang="ts">
  import Brush from "@lucide/svelte/icons/brush";
  import Paste from "@lucide/svelte/icons/clipboard-paste";
  import Copy from "@lucide/svelte/icons/copy";
  import Eraser from "@lucide/svelte/icons/eraser";
  import Fill from "@lucide/svelte/icons/paint-bucket";
  import Line from "@lucide/svelte/icons/slash";
  import Rectangle from "@lucide/svelte/icons/square";
  import Select from "@lucide/svelte/icons/square-dashed";

  import type { EditorCommand, EditorView } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";
  import { capitalised } from "$src/ui/words";

  const { view, send }: { view: EditorView; send: (command: EditorCommand) => void } = $props();

  const TOOLS = [
    ["brush", Brush],
    ["line", Line],
    ["rectangle", Rectangle],
    ["fill", Fill],
    ["select", Select],
    ["paste", Paste],
  ] as const;
</script>

<div role="group" aria-label="Tools">
  {#if view.selectedFrom}
    <Button icon={Copy} look="primary" onclick={() => send("copy")}>Copy</Button>
    <Button icon={Eraser} onclick={() => send("erase")}>Clear</Button>
    <Button onclick={() => send({ pickTool: "brush" })}>Cancel</Button>
  {:else}
    {#each TOOLS as [tool, icon] (tool)}
      <Button
        label={capitalised(tool)}
        {icon}
        isOn={view.tool === tool}
        onclick={() => send({ pickTool: tool })}
      />
    {/each}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: min(0.375rem, 1%);
  }
</style>
