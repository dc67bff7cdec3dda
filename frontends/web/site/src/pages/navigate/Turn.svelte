<!-- What the navigator sensed in its latest turn, and what it chose. -->
<script lang="ts">
  import type { NavigateView } from "$generated/robots";

  const { senses, choice }: Pick<NavigateView, "senses" | "choice"> = $props();
</script>

<dl aria-label="The latest turn">
  {#each senses as [name, isSo] (name)}
    <div class={{ so: isSo }}>
      <dt>{name}?</dt>
      <dd>{isSo ? "yes" : "no"}</dd>
    </div>
  {/each}
  <div class="choice">
    <dt>chooses</dt>
    <dd>{choice ?? "…"}</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr 1fr 1.4fr 1.3fr;
    gap: 0.25rem;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  div {
    padding: 0.25rem 0;
    border-radius: 0.5rem;
    background: var(--well);
    color: var(--muted);
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-weight: 750;
  }

  .so dd {
    color: var(--good);
  }

  .choice {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
