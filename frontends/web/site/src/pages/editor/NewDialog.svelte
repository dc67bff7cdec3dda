<script lang="ts">
  import { untrack } from "svelte";

  import type { EditorChoices, Size } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  interface Props {
    choices: EditorChoices;
    /** The size to offer first. */
    current: Size;
    onstart: (size: Size, isRandom: boolean) => void;
    onclose: () => void;
  }

  const { choices, current, onstart, onclose }: Props = $props();

  let size = $state(untrack(() => ({ width: current.width, height: current.height })));
  const sizes = $derived(new Map(choices.sizes));
  const chosen = $derived(
    choices.sizes.find(([, { width, height }]) => width === size.width && height === size.height),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onstart({ ...size }, event.submitter?.getAttribute("name") === "random");
  }
</script>

<Dialog title="New level" {onclose}>
  <form class="stack" {onsubmit}>
    <Choice
      label="Size"
      choices={[...sizes.keys()]}
      value={chosen?.[0] ?? null}
      onchange={(name) => (size = { ...size, ...sizes.get(name) })}
    />
    <div class="row">
      <label>
        <span class="label">Columns</span>
        <input type="number" required min="1" max={choices.maxSide} bind:value={size.width} />
      </label>
      <label>
        <span class="label">Rows</span>
        <input type="number" required min="1" max={choices.maxSide} bind:value={size.height} />
      </label>
    </div>
    <div class="row">
      <Button type="submit" look="primary">Blank map</Button>
      <Button type="submit" name="random">Random maze</Button>
    </div>
  </form>
</Dialog>

<style>
  label {
    display: grid;
    gap: 0.25rem;
  }
</style>
