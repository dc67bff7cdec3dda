<!-- The owl, its speech bubble, and the buttons or the field with which the player answers. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Undo from "@lucide/svelte/icons/undo-2";

  import type { AnimalsCommand, AnimalsView } from "$generated/animals";
  import Owl from "$src/boards/Owl.svelte";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    view: AnimalsView;
    /** How many times the player has answered. */
    answers: number;
    /** What the player has typed so far. */
    draft: string;
    send: (command: AnimalsCommand) => void;
  }

  let { view, answers, draft = $bindable(), send }: Props = $props();
  const id = $props.id();
  const { controls } = $derived(view);
  const kind = $derived(controls.kind);

  let bubble: HTMLElement;
  let field = $state<HTMLInputElement>();

  // The focus goes to the field when there is one. When the control that had it has gone, it goes
  // to the question, and not to a button, which a second Enter would press by accident.
  $effect(() => {
    if (kind === "text") field?.focus();
    else if (answers > 0 && document.activeElement === document.body) {
      bubble.focus({ preventScroll: true });
    }
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    send({ say: draft });
    field?.focus();
  }
</script>

<div class="conversation">
  <div class="talk">
    <div class="owl">
      <Owl mood={view.mood} tilt={kind === "invitation" ? 0 : answers % 2 ? 1 : -1} />
    </div>
    <div class="bubble" bind:this={bubble} tabindex="-1">
      <div role="status" {id}>
        {#key answers}
          {#if view.remark}<p class="remark">{view.remark}</p>{/if}
          <p class={["question", { long: view.question.length > 60 }]}>{view.question}</p>
        {/key}
      </div>
    </div>
  </div>

  {#if controls.kind === "text"}
    <form {onsubmit}>
      <input
        bind:this={field}
        bind:value={draft}
        aria-labelledby={id}
        placeholder={controls.example}
        maxlength={controls.maxCharacters}
        autocomplete="off"
        autocapitalize={view.mood === "stumped" ? "none" : "sentences"}
        enterkeyhint="send"
        onkeydown={({ key, isComposing }) => key === "Escape" && !isComposing && send("back")}
      />
      <Button type="submit" look="primary" isLarge>Tell</Button>
    </form>
  {:else}
    <div class="answers">
      <Button look="danger" isLarge onclick={() => send("no")}>No</Button>
      {#if controls.kind === "buttons" && controls.hasDoubt}
        <Button isLarge onclick={() => send("notSure")}>Not sure</Button>
      {/if}
      <Button look="primary" isLarge onclick={() => send("yes")}>Yes</Button>
    </div>
    {#if controls.kind === "buttons" && controls.hasDoubt}
      <div class="leanings">
        <Button onclick={() => send("probablyNot")}>Probably not</Button>
        <Button onclick={() => send("probably")}>Probably</Button>
      </div>
    {/if}
  {/if}

  <div class="others">
    {#if kind !== "invitation"}
      <Button icon={Undo} look="bare" onclick={() => send("back")}>Back</Button>
      <Button icon={Flag} look="bare" onclick={() => send("giveUp")}>Give up</Button>
    {/if}
  </div>
</div>

<style>
  .conversation {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    min-width: 0;
    max-width: 40rem;
    margin-inline: auto;
  }

  .talk {
    display: grid;
    grid-template-columns: clamp(6rem, 22vmin, 11rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.875rem;
    margin-bottom: 0.625rem;
  }

  .owl {
    aspect-ratio: 200 / 210;
  }

  .bubble {
    position: relative;
    display: grid;
    align-items: center;
    min-height: 7.25rem;
    padding: 0.625rem 0.875rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;

    &::before {
      content: "";
      position: absolute;
      top: calc(50% - 0.5rem);
      left: calc(-0.5rem - 1px);
      width: 1rem;
      height: 1rem;
      border: inherit;
      border-width: 0 0 1px 1px;
      border-radius: 0 0 0 0.2rem;
      background: inherit;
      rotate: 45deg;
    }

    p {
      animation: speak 0.3s var(--ease);
    }
  }

  .remark {
    margin-bottom: 0.125rem;
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .question {
    font: 600 1.3125rem / 1.2 var(--font-display);
    text-wrap: pretty;
  }

  .long {
    font-size: 1.0625rem;
  }

  .answers,
  .leanings,
  form {
    display: flex;
    gap: var(--gap);
  }

  .leanings {
    margin-top: var(--gap);
  }

  .answers > :global(*),
  .leanings > :global(*),
  input {
    flex: 1 1 0;
  }

  input {
    border-radius: 1rem;
    font-size: 1.1875rem;
  }

  .others {
    display: flex;
    justify-content: space-between;
    height: var(--target);
    margin: 0.125rem 0 -0.5rem;
  }

  /* With room to spare, the owl sits large above its words. */
  @media (aspect-ratio > 1.15) and (width >= 38rem) and (height >= 36rem) {
    .talk {
      grid-template-columns: minmax(0, 1fr);
      margin-bottom: 1rem;
    }

    .owl {
      justify-self: center;
      height: clamp(8rem, 100dvh - 32rem, 19rem);
    }

    .bubble {
      min-height: 9rem;
      padding-inline: 1.5rem;
      text-align: center;

      &::before {
        top: calc(-0.5rem - 1px);
        left: calc(50% - 0.5rem);
        rotate: 135deg;
      }
    }

    .remark {
      font-size: 1.125rem;
    }

    .question:not(.long) {
      font-size: 1.75rem;
    }

    .answers,
    form {
      height: 4.25rem;
    }
  }

  @keyframes speak {
    from {
      opacity: 0;
      translate: 0 0.375rem;
    }
  }
</style>
