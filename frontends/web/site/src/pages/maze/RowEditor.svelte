<!-- The chosen row, with a field for its integer and a button for each bit that suits a finger. -->
<script lang="ts">
  import Down from "@lucide/svelte/icons/chevron-down";
  import Up from "@lucide/svelte/icons/chevron-up";

  import type { MazeBitsCommand, MazeBitsView } from "$generated/maze";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    view: MazeBitsView;
    send: (command: MazeBitsCommand) => void;
    ontype: (y: number, typed: string) => void;
  }

  const { view, send, ontype }: Props = $props();
  const id = $props.id();
  const y = $derived(view.chosen.y);
  const row = $derived(view.rows[y]);

  /** A touch on the maze chooses another row before the field hears that its typing is over. */
  let typedRow = 0;

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    ontype(typedRow, field.value);
    field.value = String(row?.integer);
  }

  function flip(x: number, event: MouseEvent & { currentTarget: HTMLElement }): void {
    send({ toggleAt: { x, y } });
    // After a touch, Space should flip the chosen tile, and not press this button again.
    if (event.detail > 0) event.currentTarget.blur();
  }

  function choose(y: number): void {
    send({ choose: { x: view.chosen.x, y } });
  }
</script>

<div class="head">
  <Button label="Row above" icon={Up} disabled={y === 0} onclick={() => choose(y - 1)} />
  <div class="field">
    <label class="label" for={id}>Row {y}</label>
    <input
      {id}
      value={row?.integer}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      oninput={() => (typedRow = y)}
      {onchange}
      onkeydown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
    />
  </div>
  <Button
    label="Row below"
    icon={Down}
    disabled={y === view.rows.length - 1}
    onclick={() => choose(y + 1)}
  />
</div>

<div class="room">
  <div class="bits" role="group" aria-label="The bits of row {y}">
    {#each row?.bits ?? "" as digit, x (x)}
      {const bit = $derived(view.scene.size.width - 1 - x)}
      <button
        type="button"
        class={{ chosen: x === view.chosen.x }}
        aria-label="Bit {bit}"
        aria-pressed={digit === "1"}
        onclick={(event) => flip(x, event)}
      >
        <small>{bit}</small>{digit}
      </button>
    {/each}
  </div>
</div>

<p class="muted" role="status">
  {view.explanation}
  <code>{row?.bits} = {row?.hexadecimal}</code>
</p>

<style>
  .head {
    display: flex;
    gap: var(--gap);
  }

  .field {
    position: relative;
    display: grid;
    flex: 1;
    align-items: center;
  }

  label {
    position: absolute;
    left: 0.75rem;
  }

  input {
    width: 100%;
    padding-left: 4.5rem;
    font-family: var(--font-code);
    font-weight: 700;
    text-align: right;
  }

  .room {
    container-type: inline-size;
  }

  .bits {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
  }

  @media (pointer: coarse) {
    /* On a small phone, eight targets only just fit, by reaching into the page's margin. */
    .room {
      margin-inline: -0.375rem;
    }

    @container (width < 22rem) {
      .bits {
        grid-template-columns: repeat(4, 1fr);
      }
    }
  }

  button {
    position: relative;
    height: var(--target);
    padding: 0.5rem 0 0;
    border: 2px solid transparent;
    border-radius: 0.625rem;
    background: var(--well) padding-box;
    font-size: 1.125rem;
    font-weight: 750;
    cursor: pointer;
    user-select: none;
    transition: background-color 0.15s;
  }

  [aria-pressed="true"] {
    background-color: var(--accent);
    color: var(--on-accent);
  }

  .chosen {
    border-color: #f25c05;
  }

  small {
    position: absolute;
    inset: 0.0625rem 0 auto;
    font-size: 0.625rem;
    font-weight: 600;
  }

  p {
    font-size: 0.875rem;
    text-align: center;
  }

  code {
    display: block;
    font-size: 0.75rem;
  }
</style>
