<!-- Shows the tab that the address names, with the file that it names, if any. -->
<script lang="ts">
  import { address } from "$src/shell/address.svelte";
  import { sentence } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import Problem from "$src/shell/Problem.svelte";

  import BitsTab from "./BitsTab.svelte";
  import { openedMaze } from "./opening";
  import WalkTab from "./WalkTab.svelte";
  import WatchTab from "./WatchTab.svelte";

  const { tab, options } = address();
  if (!["", "watch", "bits"].includes(tab)) throw new Error("the maze page has no such tab");
  const Tab = tab === "watch" ? WatchTab : WalkTab;
</script>

{#if tab === "bits"}
  <BitsTab />
{:else if options.file === undefined}
  <Tab />
{:else}
  {#await openedMaze(options.file)}
    <Page><p class="unseen" role="status">Loading…</p></Page>
  {:then opened}
    <Tab {opened} />
  {:catch error}
    <Problem title="This link cannot be opened" text={sentence(error)} remedy="start" />
  {/await}
{/if}
