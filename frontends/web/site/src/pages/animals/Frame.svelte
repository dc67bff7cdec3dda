<!-- What both games and the tree browser have around them: the tabs, the files and the layout. -->
<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder-open";
  import type { Snippet } from "svelte";

  import { AnimalFiles } from "$generated/animals";
  import { address, go, link } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import { bytesOf } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import Tabs from "$src/ui/Tabs.svelte";

  import Files from "./Files.svelte";

  interface Props {
    /** The heading of the panel. */
    title: string;
    /** How many animals the file has. */
    animals: number;
    controls: Snippet;
    panel: Snippet;
  }

  const { title, animals, controls, panel }: Props = $props();

  /** A browser stores only about five in all. */
  const MAX_FILE_MIB = 2;

  const { options, tab } = address();
  const { isTable } = AnimalFiles.list(options);
  const source = options.tree ?? options.table ?? (isTable ? "your table" : "your tree");
  const treeOptions = isTable ? {} : options;

  const tabs = [
    { name: "Classic", href: link("animals", treeOptions), isCurrent: !isTable && !tab },
    {
      name: "20 questions",
      href: link("animals", isTable ? options : { smart: "" }),
      isCurrent: isTable,
    },
    { name: "Tree", href: link("animals/browse", treeOptions), isCurrent: tab === "browse" },
  ];

  let areFilesOpen = $state(false);

  async function open(file: File): Promise<void> {
    try {
      const added = AnimalFiles.add(file.name, await bytesOf(file, MAX_FILE_MIB));
      areFilesOpen = false;
      go(tab && !added.isTable ? "animals/browse" : "animals", added.options);
    } catch (error) {
      areFilesOpen = false;
      report(error);
    }
  }
</script>

<div class="layout">
  <div class="tabs">
    <Tabs label="Parts of Animals" {tabs} />
    <Button label="Open and download" icon={Folder} onclick={() => (areFilesOpen = true)} />
  </div>
  <div class="controls">{@render controls()}</div>
  <section class="card">
    <header>
      <h2>{title}</h2>
      <p class="muted">
        {animals.toLocaleString("en")} animal{animals === 1 ? "" : "s"} in {source}
      </p>
    </header>
    <div class="body">{@render panel()}</div>
  </section>
</div>

<DropZone prompt="Drop a tree or a table" onfile={open} />

{#if areFilesOpen}<Files {source} onopen={open} onclose={() => (areFilesOpen = false)} />{/if}

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(13rem, 1fr) / minmax(0, 1fr);
    gap: 0.625rem;
    padding: 0 var(--margin) var(--margin);
  }

  .tabs {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--gap);
  }

  .controls {
    display: grid;
    min-width: 0;
  }

  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0.5rem 0.875rem;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  h2 {
    font-size: clamp(0.875rem, 2.4vmin, 1.25rem);
  }

  header p {
    overflow: hidden;
    font-size: clamp(0.75rem, 1.8vmin, 0.9375rem);
    text-overflow: ellipsis;
  }

  .body {
    position: relative;
    flex: 1;
    container-type: size;
  }

  @media (aspect-ratio > 1.15) and (width >= 38rem) {
    .layout {
      grid-template: auto 1fr / clamp(20rem, 42vw, 27rem) minmax(0, 1fr);
      column-gap: calc(1.5 * var(--margin));
    }

    section {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
