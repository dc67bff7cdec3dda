<!-- What has become of each file of an import, with whatever needs attention first. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import Equal from "@lucide/svelte/icons/equal";
  import X from "@lucide/svelte/icons/x";

  import type { DataReport } from "$generated/engine";
  import { sentence } from "$src/shell/notices.svelte";
  import Status from "$src/ui/Status.svelte";

  const { report }: { report: DataReport } = $props();

  const ICONS = Object.entries({ bad: X, notice: Copy, good: Check, quiet: Equal });
</script>

<Status message={report.summary} />
<ul>
  {#each ICONS as [tone, Icon] (tone)}
    {#each report.arrivals.filter(({ fate }) => fate.tone === tone) as arrival (arrival)}
      <li>
        <span class={tone}><Icon size="1.125rem" aria-hidden="true" /></span>
        <strong>{arrival.source}</strong>
        <small class="muted">{sentence(arrival.fate.text)}</small>
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.625rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1.75rem 1fr;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  span {
    grid-row: span 2;
    padding-top: 0.125rem;
    color: var(--muted);
  }

  strong {
    font-weight: 650;
  }

  .bad {
    color: var(--bad);
  }

  .notice {
    color: var(--accent);
  }

  .good {
    color: var(--good);
  }
</style>
