<!-- The `:` line. It lies over the top of the map, where a phone's keyboard cannot hide it. -->
<script lang="ts">
  import ArrowRightToLine from "@lucide/svelte/icons/arrow-right-to-line";
  import History from "@lucide/svelte/icons/history";
  import X from "@lucide/svelte/icons/x";

  import type { Editor, EditorChoices } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    editor: Editor;
    choices: EditorChoices;
    onrun: (line: string) => void;
    oncancel: () => void;
  }

  const { editor, choices, onrun, oncancel }: Props = $props();
  const id = $props.id();

  let line = $state("");
  let input: HTMLInputElement;
  const usage = $derived(choices.commands.find(({ name }) => name === line.split(" ")[0]));

  $effect(() => input.focus());

  function press(key: string): void {
    line = editor.pressInLine({ key, hasCtrl: false, hasShift: false }, line) ?? line;
    input.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    // As in vi, Backspace on an empty line closes it.
    if (event.key === "Escape" || (event.key === "Backspace" && line === "")) oncancel();
    else if (["Tab", "ArrowUp", "ArrowDown"].includes(event.key) && !event.shiftKey)
      press(event.key);
    else return;
    event.preventDefault();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onrun(line.replace(/^:/, ""));
  }
</script>

<form {onsubmit}>
  <div>
    <span aria-hidden="true">:</span>
    <input
      bind:this={input}
      bind:value={line}
      aria-label="Command"
      aria-describedby={id}
      maxlength={choices.maxLineLength}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      oninput={() => editor.forgetCompletions()}
      {onkeydown}
    />
    <Button label="Complete" icon={ArrowRightToLine} look="bare" onclick={() => press("Tab")} />
    <Button label="Earlier command" icon={History} look="bare" onclick={() => press("ArrowUp")} />
    <Button label="Cancel" icon={X} look="bare" onclick={oncancel} />
  </div>
  <p {id} class="muted">
    {#if usage}
      <code>:{usage.name} {usage.takes}</code> {usage.description}
    {:else}
      Enter runs it, and Esc closes it. <code>:help</code> lists the commands.
    {/if}
  </p>
</form>

<style>
  form {
    position: absolute;
    inset: var(--gap) var(--gap) auto;
    max-width: 36rem;
    margin-inline: auto;
    padding: 0.375rem 0.25rem 0.375rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-high);
  }

  div {
    display: flex;
    align-items: center;
    font-family: var(--font-code);
  }

  span {
    margin-right: 0.375rem;
    color: var(--accent);
    font-weight: 700;
  }

  input {
    flex: 1;
    width: 0;
    outline-offset: -2px;
  }

  p {
    margin-top: 0.25rem;
    font-size: 0.8125rem;
  }

  code {
    margin-right: 0.25rem;
    color: var(--ink);
  }
</style>
