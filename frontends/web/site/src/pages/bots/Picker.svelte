<!-- Chooses a game or a language: side by side where there is room, and otherwise from a list. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import Choice from "$src/ui/Choice.svelte";

  import { titleOf } from "./words";

  interface Props {
    label: string;
    choices: string[];
    value: string;
    /** The narrowest window that has the room. */
    wideFrom: string;
    onchange: (value: string) => void;
  }

  const { label, choices, value, wideFrom, onchange }: Props = $props();
  const isWide = $derived(new MediaQuery(`min-width: ${wideFrom}`));
</script>

{#if isWide.current}
  <Choice {label} {choices} {value} {onchange} nameOf={titleOf} isLabelHidden />
{:else}
  <select
    aria-label={label}
    {value}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each choices as choice (choice)}<option value={choice}>{titleOf(choice)}</option>{/each}
  </select>
{/if}

<style>
  select {
    padding-left: 0.625rem;
    border-color: transparent;
    background-color: var(--well);
    font-size: 0.9375rem;
    font-weight: 650;
  }
</style>
