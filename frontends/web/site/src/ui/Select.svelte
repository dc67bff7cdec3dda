<!-- One of many choices, in the browser's own list. -->
<script lang="ts" generics="Value extends string | number">
  import { capitalised } from "./words";

  interface Props {
    label: string;
    choices: readonly Value[];
    value: Value;
    onchange: (value: Value) => void;
    nameOf?: (value: Value) => string;
  }

  const { label, choices, value, onchange, nameOf = capitalised }: Props = $props();
  const id = $props.id();
  let wasPointedAt = false;

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const choice = choices[currentTarget.selectedIndex];
    if (choice !== undefined) onchange(choice);
    // The keys then go back to the game, unless the player is choosing with them.
    if (wasPointedAt) currentTarget.blur();
  }
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <select
    {id}
    {value}
    onchange={choose}
    onkeydown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
    onpointerdown={() => (wasPointedAt = true)}
    onblur={() => (wasPointedAt = false)}
  >
    {#each choices as choice (choice)}<option value={choice}>{nameOf(choice)}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: 0.25rem;
    min-width: 0;
  }

  select {
    font-weight: 650;
  }
</style>
