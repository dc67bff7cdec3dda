<!-- Chooses the size of a maze. A link can ask for another size, which then joins the list. -->
<script lang="ts">
  import type { Size } from "$generated/engine";

  import Select from "./Select.svelte";

  interface Props {
    /** Sizes as an address gives them, such as `16x16`. */
    choices: string[];
    size: Size;
    onchange: (size: string) => void;
  }

  const { choices, size, onchange }: Props = $props();
  const value = $derived(`${size.width}x${size.height}`);
</script>

<Select
  label="Size"
  choices={choices.includes(value) ? choices : [value, ...choices]}
  {value}
  {onchange}
  nameOf={(size) => size.replace("x", " × ")}
/>
