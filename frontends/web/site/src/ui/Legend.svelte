<!-- What the colours of a board mean. -->
<script lang="ts">
  interface Props {
    /** Each meaning, with its colour or gradient. */
    keys: string[][];
    /** If this is given, each colour is shown as a bar on a floor of this colour. */
    floor?: string;
  }

  const { keys, floor }: Props = $props();
</script>

<ul aria-label="Legend" class={{ floored: floor }} style:--floor={floor}>
  {#each keys as [meaning, colour] (meaning)}
    <li><i style:background={colour}></i>{meaning}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  i {
    width: 1rem;
    height: 0.75rem;
    border-radius: 0.25rem;
    box-shadow: 0 0 0 1px var(--line);
  }

  .floored i {
    border: solid var(--floor);
    border-width: 0.25rem 0.125rem;
  }
</style>
