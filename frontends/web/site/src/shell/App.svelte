<!-- Loads and shows the page that the address names. -->
<script lang="ts">
  import type { Component } from "svelte";

  import { crash } from "../engine/crash.svelte";
  import { start } from "../engine/start";
  import { address } from "./address.svelte";
  import CopyDialog from "./CopyDialog.svelte";
  import Notices from "./Notices.svelte";
  import { sentence } from "./notices.svelte";
  import { workOffline } from "./offline.svelte";
  import Page from "./Page.svelte";
  import { type PageInfo, pageNamed } from "./pages";
  import Problem from "./Problem.svelte";
  import { isDark } from "./theme.svelte";

  const page = $derived(pageNamed(address().page));

  async function load(page: PageInfo): Promise<Component> {
    const engine = page.engine?.().then(start);
    const [module] = await Promise.all([page.load(), engine]);
    // Keeping the whole site is a large download, which must not hold up the first page.
    workOffline();
    return module.default;
  }

  // A fault in one module leaves the others sound, and with them the way to the player's data.
  $effect.pre(() => {
    address();
    crash.message = "";
  });

  $effect.pre(() => {
    document.documentElement.style.setProperty("--hue", String(page?.hue ?? ""));
    document.title = page?.name ? `${page.title} · Parlour` : "Parlour";
  });

  $effect.pre(() => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    const paper = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
</script>

{#key address()}
  {#if !page}
    <Problem title="There is no such page" text="The link may have been cut short or mistyped." />
  {:else if crash.message}
    <Problem
      title="Parlour has gone wrong"
      text="The fault is ours. What you have saved is safe."
      detail={crash.message}
      remedy="reload"
    />
  {:else}
    {#await load(page)}
      <Page><p class="loading" role="status">Loading…</p></Page>
    {:then Content}
      <svelte:boundary>
        <Content />
        {#snippet failed(error)}
          <Problem title="This link cannot be opened" text={sentence(error)} remedy="start" />
        {/snippet}
      </svelte:boundary>
    {:catch error}
      <Problem
        title="This page did not load"
        text="Check your connection, and try again."
        detail={sentence(error)}
        remedy="reload"
      />
    {/await}
  {/if}
{/key}

<CopyDialog />
<Notices />

<style>
  .loading {
    margin: auto;
    color: var(--muted);
    animation: appear 0.4s 0.3s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
