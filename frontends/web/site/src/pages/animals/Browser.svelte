<!-- The tree browser, in which the player searches, renames and deletes. -->
<script lang="ts">
  import Up from "@lucide/svelte/icons/arrow-up";
  import Fold from "@lucide/svelte/icons/chevrons-down-up";
  import Unfold from "@lucide/svelte/icons/chevrons-up-down";
  import DownLeft from "@lucide/svelte/icons/arrow-down-left";
  import DownRight from "@lucide/svelte/icons/arrow-down-right";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";

  import { AnimalBrowser, type BrowserCommand } from "$generated/animals";
  import Owl from "$src/boards/Owl.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { address, go } from "$src/shell/address.svelte";
  import Page from "$src/shell/Page.svelte";
  import Button from "$src/ui/Button.svelte";

  import Diagram from "./Diagram.svelte";
  import Edits from "./Edits.svelte";
  import Frame from "./Frame.svelte";
  import { keepProgress, onOtherTabsLesson } from "./progress";
  import Search from "./Search.svelte";

  const { options } = address();
  const browser = new Running(new AnimalBrowser(options));
  const view = $derived(browser.view);
  const chosen = $derived(view.nodes.find(({ isChosen }) => isChosen));

  let search: Search;
  let words = $state("");

  const kept = keepProgress(() => ({ place: browser.game.bookmark(), draft: words }));
  if (kept) {
    browser.act((game) => game.returnTo(kept.place));
    words = kept.draft;
  }
  onOtherTabsLesson(() => browser.act((game) => game.refresh()));

  $effect(() => {
    if (view.mode !== "searching") return;
    send("cancel");
    search.focus();
  });

  function send(command: BrowserCommand): void {
    browser.act((game) => game.apply(command));
  }
</script>

<Page
  keys={() => browser.game.keys()}
  onkey={(key) => {
    const flow = browser.act((game) => game.press(key));
    if (flow !== "leave") return flow;
    go("animals", options);
    return "stay";
  }}
>
  {#snippet help()}
    <p>
      Touch a card to choose it, and touch it again to fold or unfold its branches. Drag to move
      around, and pinch or scroll to zoom. Of a large tree, only the part near the chosen card is
      drawn.
    </p>
    <p>Each change is saved at once.</p>
  {/snippet}

  <Frame title="The whole tree" animals={view.animals}>
    {#snippet controls()}
      <div class="controls">
        <div class="owl"><Owl tilt={chosen?.answer === null ? 0 : chosen?.answer ? 1 : -1} /></div>
        <Search
          bind:this={search}
          bind:words
          onsearch={(isForward) => send({ search: { words, isForward } })}
        />
        {#if chosen}
          <div class="card chosen" role="status">
            <span class="label">
              {chosen.isQuestion
                ? `Question over ${chosen.animals.toLocaleString("en")} animals`
                : "Animal"}
              {#if chosen.answer !== null}after a {chosen.answer ? "yes" : "no"}{/if}
            </span>
            <strong>{chosen.text}</strong>
            <span class="news">{view.message}</span>
          </div>
          <div class="buttons">
            <Button
              icon={DownLeft}
              aria-disabled={!chosen.isQuestion}
              onclick={() => send({ follow: false })}
            >
              <span>No branch</span>
            </Button>
            <Button icon={Up} aria-disabled={chosen.depth === 0} onclick={() => send("climb")}>
              <span>Up</span>
            </Button>
            <Button
              icon={DownRight}
              aria-disabled={!chosen.isQuestion}
              onclick={() => send({ follow: true })}
            >
              <span>Yes branch</span>
            </Button>
            <Button
              icon={chosen.isOpen ? Fold : Unfold}
              aria-disabled={!chosen.isQuestion}
              onclick={() => send({ foldBranch: chosen.isOpen })}
            >
              <span>{chosen.isOpen ? "Fold all" : "Unfold all"}</span>
            </Button>
            <Button icon={Pencil} onclick={() => send("rename")}><span>Rename</span></Button>
            <Button icon={Trash} onclick={() => send("delete")}><span>Delete</span></Button>
          </div>
        {/if}
      </div>
    {/snippet}

    {#snippet panel()}
      <Diagram nodes={view.nodes} ontouch={({ place }) => send({ touch: place })} />
    {/snippet}
  </Frame>
</Page>

{#if chosen}<Edits {view} {chosen} {send} />{/if}

<style>
  .controls {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap);
    min-width: 0;
  }

  .owl {
    display: none;
    height: clamp(0rem, 100dvh - 31rem, 17rem);
    margin-bottom: var(--gap);
  }

  .chosen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 5.25rem;
    padding-block: 0.375rem;
    overflow-wrap: anywhere;
  }

  strong {
    font: 600 clamp(1rem, 3vmin, 1.625rem) / 1.2 var(--font-display);
  }

  .news {
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 650;
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.25rem;

    :global([aria-disabled="true"]) {
      opacity: 0.45;
      cursor: default;
    }

    /* Where room is short, only a screen reader gets the words. */
    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }

  @media (aspect-ratio > 1.15) and (width >= 64rem) and (height >= 36rem) {
    .owl {
      display: block;
    }

    .chosen {
      min-height: 9rem;
      gap: 0.25rem;
      padding-inline: 1.25rem;
    }

    .buttons {
      grid-template-columns: repeat(3, 1fr);
      gap: var(--gap);

      span {
        position: static;
        clip-path: none;
        width: auto;
      }
    }
  }
</style>
