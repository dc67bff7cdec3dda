<!-- What twenty questions shows between rounds: its rules, or the answers that surprised it. -->
<script lang="ts">
  import type { AnimalsPanel } from "$generated/animals";

  interface Props {
    notes: Extract<AnimalsPanel, { kind: "rules" | "surprises" }>;
    /** Says whether the game knows an animal. */
    knows: (name: string) => string | undefined;
  }

  const { notes, knows }: Props = $props();
  let name = $state("");
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div tabindex="0">
  <ul>
    {#if notes.kind === "rules"}
      {#each notes.warnings as warning, index (index)}
        <li class="warning"><i aria-hidden="true">!</i><span>Warning: {warning}</span></li>
      {/each}
      {#each notes.rules as rule, index (rule)}
        <li><i aria-hidden="true">{index + 1}</i><span>{rule}</span></li>
      {/each}
      <li class="lookup">
        <input
          bind:value={name}
          aria-label="Look up an animal"
          placeholder="Do I know your animal?"
          maxlength="60"
          autocomplete="off"
          autocapitalize="none"
        />
        <output>{name.trim() && knows(name)}</output>
      </li>
    {:else}
      {#each notes.surprises as { question, explanation }, index (index)}
        <li class="warning">
          <i aria-hidden="true">!</i>
          <span><strong>{question}</strong> {explanation}</span>
        </li>
      {:else}
        <li><i aria-hidden="true">✓</i><span>{notes.ifNone}</span></li>
      {/each}
    {/if}
  </ul>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    overflow-y: auto;
    outline-offset: -4px;
  }

  ul {
    display: grid;
    gap: clamp(0.5rem, 4cqh, 1.75rem);
    margin: auto;
    padding: 0.75rem 1rem;
    font-size: clamp(0.9375rem, 3.6cqmin, 1.5rem);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75em;
  }

  i {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font: 600 1em var(--font-display);
  }

  .warning i {
    background: var(--gold);
    color: #261f36;
  }

  .lookup {
    display: grid;
    gap: 0.25em;
    font-size: 1rem;
  }

  output {
    min-height: 1.3em;
    color: var(--muted);
  }

  strong {
    display: block;
  }
</style>
