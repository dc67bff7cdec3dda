<!-- A ghost in the panel, and what it is doing. -->
<script lang="ts">
  import type { GhostLine } from "$generated/pacman";
  import { GHOST_COLOURS } from "$src/boards/pacman/palette";
  import PacmanIcon from "$src/boards/PacmanIcon.svelte";

  const props: GhostLine = $props();

  // The props come from a new object in each frame, and the icon should be painted only once.
  const name = $derived(props.name);
</script>

<li>
  <PacmanIcon sprite={{ kind: "ghost", name, heading: "right" }} />
  <strong style:color={GHOST_COLOURS[name]}>{props.label}</strong>
  <span class="muted">{props.state}</span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    white-space: nowrap;
  }

  strong {
    width: 3em;
  }
</style>
