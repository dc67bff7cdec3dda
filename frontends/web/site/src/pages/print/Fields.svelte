<!-- A card of fields, two to a row. A child with the class `wide` has a row to itself. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="card">
  <h2 class="wide">{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.75rem var(--gap);

    > :global(.wide) {
      grid-column: 1 / -1;
    }
  }

  h2 {
    font-size: 1.1875rem;
  }
</style>
