<!-- One of a few choices, side by side. For many choices, use `Select`. -->
<script lang="ts" generics="Value extends string | number">
  import { giveUpFocus } from "./focus";
  import { capitalised } from "./words";

  interface Props {
    label: string;
    choices: readonly Value[];
    value: Value | null;
    onchange: (value: Value) => void;
    nameOf?: (value: Value) => string;
    isLabelHidden?: boolean;
  }

  const { label, choices, value, onchange, nameOf = capitalised, isLabelHidden }: Props = $props();
</script>

<fieldset>
  <legend class={isLabelHidden ? "unseen" : "label"}>{label}</legend>
  <div class="segments">
    {#each choices as choice (choice)}
      <button
        type="button"
        aria-pressed={choice === value}
        onclick={() => choice !== value && onchange(choice)}
        onpointerup={giveUpFocus}
      >
        {nameOf(choice)}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.25rem;
  }
</style>
