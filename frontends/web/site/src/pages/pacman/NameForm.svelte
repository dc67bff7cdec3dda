<!-- Asks for the name of a save, or of the player who has a high score. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { PacmanCommand, PacmanNameField } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    field: PacmanNameField;
    /** The words on the button that accepts the name. */
    accept: string;
    canCancel?: boolean;
    send: (command: PacmanCommand) => void;
  }

  const { field, accept, canCancel, send }: Props = $props();
  // The game trims the name, which must not take away a space that has just been typed.
  const typedBefore = untrack(() => field.typed);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    send("acceptName");
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    send("cancelName");
  }
</script>

<form class="stack" {onsubmit}>
  <label>
    <span class="label">Name</span>
    <input
      value={typedBefore}
      placeholder={field.usual}
      maxlength={field.maxLength}
      autocomplete="off"
      enterkeyhint="done"
      oninput={({ currentTarget }) => send({ typeName: currentTarget.value })}
      {onkeydown}
    />
  </label>
  {#if field.warning}<p role="status">This {field.warning}.</p>{/if}
  <div class="row">
    <Button look="primary" type="submit">{accept}</Button>
    {#if canCancel}<Button onclick={() => send("cancelName")}>Cancel</Button>{/if}
  </div>
</form>

<style>
  label {
    display: grid;
    gap: 0.25rem;
  }

  input {
    background: var(--well);
  }

  p {
    color: var(--gold);
  }
</style>
