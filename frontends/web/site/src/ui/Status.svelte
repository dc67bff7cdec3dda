<!-- The game's message, with an optional second line. A screen reader reads each change aloud. -->
<script lang="ts">
  import type { Message } from "$generated/engine";

  const { message, detail }: { message: Message | null; detail?: string } = $props();
</script>

<p role="status" class={message?.tone}>
  <strong>{message?.text}</strong>
  {#if detail}<span>{detail}</span>{/if}
</p>

<style>
  p {
    --tone: var(--ink);
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.625rem;
    min-height: 2.75rem;
    padding: 0.25rem 0.75rem;
    border-radius: var(--radius);
    background: color-mix(in oklab, var(--tone) 9%, var(--paper));
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    transition: background-color 0.3s;
  }

  strong {
    min-width: 0;
    color: color-mix(in oklab, var(--tone), var(--ink) 12%);
    font-weight: 650;
  }

  span {
    font-size: 0.9375rem;
  }

  .quiet {
    --tone: var(--muted);
  }

  .notice,
  .paused {
    --tone: var(--accent);
  }

  .good,
  .won {
    --tone: var(--good);
  }

  .bad,
  .lost {
    --tone: var(--bad);
  }
</style>
