<!-- The frame of every page: the bar at the top, the menu, the help, and the game's keys. -->
<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import MenuIcon from "@lucide/svelte/icons/menu";
  import { onMount, type Snippet } from "svelte";

  import type { Flow, KeyHint, KeyPress } from "$generated/engine";

  import Button from "../ui/Button.svelte";
  import { isCovered } from "../ui/cover.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { address, go } from "./address.svelte";
  import { gameKey } from "./keyboard";
  import KeyList from "./KeyList.svelte";
  import Menu from "./Menu.svelte";
  import { pageNamed } from "./pages";

  interface Props {
    children: Snippet;
    /** More for the bar, such as `Tabs` or a few bare buttons. */
    bar?: Snippet;
    /** How to play, in a few short paragraphs. */
    help?: Snippet;
    keys?: () => KeyHint[];
    onkey?: (key: KeyPress) => Flow | undefined;
  }

  const { children, bar, help, keys, onkey }: Props = $props();
  const page = pageNamed(address().page);

  let isHelpOpen = $state(false);
  let isMenuOpen = $state(false);
  let main: HTMLElement;

  /** Does what the game has asked for. */
  export function follow(flow: Flow | undefined): void {
    if (flow === "leave") go("");
    if (flow === "help") isHelpOpen = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = gameKey(event);
    if (!key || isCovered()) return;

    let flow = onkey ? onkey(key) : "ignored";
    if (flow === "ignored" && key.key === "?" && (help || keys)) flow = "help";
    if (flow !== "ignored") event.preventDefault();
    follow(flow);
  }

  // A screen reader then starts at the new page, and not where the last one's link was.
  onMount(() => {
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  });
</script>

<svelte:window {onkeydown} />

<div class="page">
  <header>
    <a class="home" href="#/" aria-label="Parlour, home">
      <img src="./icon.svg" alt="" />
      <span class={{ alone: !page?.name }}>Parlour</span>
    </a>
    {#if page?.name}<h1>{page.title}</h1>{/if}
    <div class="extras">{@render bar?.()}</div>
    {#if help || keys}
      <Button label="Help" icon={CircleHelp} look="bare" onclick={() => (isHelpOpen = true)} />
    {/if}
    <Button label="Menu" icon={MenuIcon} look="bare" onclick={() => (isMenuOpen = true)} />
  </header>
  <main bind:this={main} tabindex="-1">{@render children()}</main>
</div>

{#if isHelpOpen}
  <Dialog title="How it works" onclose={() => (isHelpOpen = false)}>
    {@render help?.()}
    {#if keys}<KeyList hints={keys()} />{/if}
  </Dialog>
{/if}

{#if isMenuOpen}
  <Dialog title="Parlour" onclose={() => (isMenuOpen = false)}><Menu /></Dialog>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background: radial-gradient(
        max(50rem, 70vw) 24rem at 20% -10rem,
        var(--accent-soft),
        transparent
      )
      no-repeat;
  }

  header {
    display: flex;
    align-items: center;
    height: var(--bar);
    padding: 0 calc(var(--margin) - 0.375rem);
  }

  .home {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    height: var(--target);
    padding: 0 0.375rem;
    border-radius: var(--radius);
    color: var(--muted);
    font: 600 1.25rem var(--font-display);
    text-decoration: none;

    img {
      width: 2rem;
      height: 2rem;
    }

    &:hover,
    .alone {
      color: var(--ink);
    }
  }

  h1 {
    margin-left: 0.25rem;
    font-size: 1.25rem;
    white-space: nowrap;
  }

  .extras {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    margin-left: var(--gap);
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    container-type: inline-size;
  }

  @media (width < 40rem) {
    .home span:not(.alone) {
      display: none;
    }
  }

  /* Tabs say where the player is, and a small phone has no room for the title as well. */
  @media (width < 25rem) {
    header:has(:global(nav)) h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (width >= 40rem) {
    h1::before {
      content: "/" / "";
      margin-right: 0.625rem;
      color: var(--muted);
      opacity: 0.5;
    }
  }
</style>
