<!-- Steps through things that are numbered from 1, such as pages. -->
<script lang="ts">
  import Previous from "@lucide/svelte/icons/chevron-left";
  import Next from "@lucide/svelte/icons/chevron-right";

  import Button from "$src/ui/Button.svelte";

  interface Props {
    /** What is counted, such as "Page". */
    noun: string;
    number: number;
    count: number;
    onstep: (by: -1 | 1) => void;
    /** With this, there is also a slider. */
    onjump?: (number: number) => void;
  }

  const { noun, number, count, onstep, onjump }: Props = $props();
  const name = $derived(noun.toLowerCase());
</script>

<div>
  <Button
    label="Previous {name}"
    icon={Previous}
    disabled={number <= 1}
    onclick={() => onstep(-1)}
  />
  {#if onjump && count > 2}
    <input
      type="range"
      aria-label={noun}
      min="1"
      max={count}
      value={number}
      oninput={({ currentTarget }) => onjump(currentTarget.valueAsNumber)}
    />
  {/if}
  <p aria-live="polite">{noun} {number} of {count}</p>
  <Button label="Next {name}" icon={Next} disabled={number >= count} onclick={() => onstep(1)} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  input {
    flex: 8;
    width: var(--target);
  }

  p {
    flex: 1 0 auto;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: center;
  }
</style>
