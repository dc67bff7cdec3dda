<!-- Asks for some lines of text, in which every character has the same width. -->
<script lang="ts">
  import { sentence } from "../shell/notices.svelte";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    text?: string;
    placeholder?: string;
    /** The words on the button that takes the text. */
    action: string;
    /** If it throws, the dialog stays open and shows why. */
    onsubmit: (text: string) => void;
    onclose: () => void;
  }

  let { title, text = "", placeholder, action, onsubmit, onclose }: Props = $props();
  let problem = $state("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onsubmit(text);
      onclose();
    } catch (error) {
      problem = sentence(error);
    }
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    <!-- svelte-ignore a11y_autofocus (typing here is all that the dialog is for) -->
    <textarea
      bind:value={text}
      aria-label={title}
      {placeholder}
      rows="9"
      autocapitalize="off"
      spellcheck="false"
      autofocus></textarea>
    {#if problem}<p role="alert">{problem}</p>{/if}
    <Button type="submit" look="primary">{action}</Button>
  </form>
</Dialog>

<style>
  textarea {
    font-family: var(--font-code);
    line-height: 1.2;
    white-space: pre;
    resize: vertical;
  }

  p {
    color: var(--bad);
  }
</style>
