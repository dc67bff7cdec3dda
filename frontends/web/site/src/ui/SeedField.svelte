<!-- The number of a game, which can be typed, or stepped to the one before or after. -->
<script lang="ts">
  import Previous from "@lucide/svelte/icons/chevron-left";
  import Next from "@lucide/svelte/icons/chevron-right";

  import Button from "./Button.svelte";

  interface Props {
    /** What the number stands for, such as "Maze". */
    label: string;
    seed: string;
    onstep: (by: -1 | 1) => void;
    ontype: (seed: string) => void;
  }

  const { label, seed, onstep, ontype }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
    input.select();
  }

  function onchange(): void {
    const typed = input.value.trim();
    // If the game refuses what was typed, the field goes back to the truth.
    input.value = seed;
    if (typed !== "" && typed !== seed) ontype(typed);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "Escape") input.value = seed;
    if (key === "Escape" || key === "Enter") input.blur();
  }
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <Button label="Previous {label.toLowerCase()}" icon={Previous} onclick={() => onstep(-1)} />
  <input
    {id}
    bind:this={input}
    value={seed}
    inputmode="numeric"
    autocomplete="off"
    {onchange}
    {onkeydown}
  />
  <Button label="Next {label.toLowerCase()}" icon={Next} onclick={() => onstep(1)} />
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.25rem;
  }

  label {
    grid-column: 1 / -1;
  }

  input {
    width: 100%;
    min-width: var(--target);
    padding-inline: 0.25rem;
    font-weight: 650;
    text-align: center;
  }
</style>
