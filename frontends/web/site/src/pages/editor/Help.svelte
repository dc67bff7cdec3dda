<script lang="ts">
  import type { EditorChoices } from "$generated/pacman";

  const { choices }: { choices: EditorChoices } = $props();
</script>

{#snippet row(typed: string, takes: string, description: string)}
  <div>
    <dt><code><strong>{typed}</strong> {takes}</code></dt>
    <dd>{description}</dd>
  </div>
{/snippet}

<p>
  Pick a brush, and drag it over the map. Draw some walls, put down Pac-Man and a ghost, and press
  <strong>All pellets</strong> to lay a pellet wherever he can go. A gap in the edge is a tunnel, if there
  is another gap opposite it.
</p>
<p>
  Pinch to zoom, and drag with two fingers to move about. With a mouse, turn the wheel. Enter paints
  at the cursor with the brush. The keys + and − also zoom, Ctrl-Z undoes, and Ctrl-S saves.
</p>
<p>
  The tools under the brushes draw a line or a rectangle, or fill an area. To copy a part of the
  map, select it and press Copy. Then drag over the map to put the copy in place.
</p>
<p>A level that you save appears in Pac-Man's menu.</p>

<h3 class="label">Letters</h3>
<dl>
  {#each choices.things.filter(({ key }) => key !== " ") as { key, name } (key)}
    {@render row(key, "", name)}
  {/each}
  {@render row(choices.wallPieces.map(({ key }) => key).join(" "), "", "Wall pieces")}
</dl>

<h3 class="label">Commands</h3>
<dl>
  {#each choices.commands as { name, takes, description } (name)}
    {@render row(`:${name}`, takes, description)}
  {/each}
</dl>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.75rem;
    padding-block: 0.1875rem;
    border-top: 1px solid var(--line);
    font-size: 0.9375rem;
  }

  dd {
    margin-left: auto;
  }
</style>
