<!-- A card over the foot of the map, which suggests a first step. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { text, children }: { text: string; children: Snippet } = $props();
</script>

<div class="invitation">
  <p>{text}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .invitation {
    position: absolute;
    inset: auto var(--gap) clamp(var(--gap), 3cqh, 2rem);
    display: grid;
    gap: 0.375rem;
    max-width: 22rem;
    margin-inline: auto;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    box-shadow: var(--shadow-high);
  }

  p {
    overflow: hidden;
    font: 600 1.0625rem / 1.5 var(--font-display);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
