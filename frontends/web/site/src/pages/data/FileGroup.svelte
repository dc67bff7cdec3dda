<!-- The stored files of one kind. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Trash from "@lucide/svelte/icons/trash";

  import type { DataFile, DataGroup } from "$generated/engine";
  import { pageNamed } from "$src/shell/pages";
  import Button from "$src/ui/Button.svelte";

  import { detailsOf, LOOKS, titleOf } from "./kinds";

  interface Props {
    group: DataGroup;
    ondownload: (file: DataFile) => void;
    ondelete: (file: DataFile) => void;
    onuse: (file: DataFile) => void;
  }

  const { group, ondownload, ondelete, onuse }: Props = $props();
  const SHORT_LIST = 5;
  const id = $props.id();

  let showsAll = $state(false);
  const look = $derived(LOOKS[group.kind]);
  const shown = $derived(showsAll ? group.files : group.files.slice(0, SHORT_LIST));
</script>

<section class="card" aria-labelledby={id}>
  <header style:--hue={pageNamed(look.page)?.hue}>
    <span class="badge"><look.icon size="1.25rem" aria-hidden="true" /></span>
    <h2 {id}>{group.heading}</h2>
    <span class="muted count">{group.files.length}</span>
  </header>

  <ul>
    {#each shown as file (file.key)}
      {const title = $derived(titleOf(file))}
      <li>
        <svelte:element this={look.linkTo ? "a" : "div"} class="name" href={look.linkTo?.(file)}>
          <strong>{title}</strong>
          <small class="muted">{detailsOf(file)}</small>
        </svelte:element>
        {#if file.isSpare}
          <Button aria-label="Use {title}" onclick={() => onuse(file)}>Use</Button>
        {/if}
        <Button
          label="Download {title}"
          icon={Download}
          look="bare"
          onclick={() => ondownload(file)}
        />
        <Button label="Delete {title}" icon={Trash} look="bare" onclick={() => ondelete(file)} />
      </li>
    {/each}
  </ul>

  {#if group.files.length > SHORT_LIST}
    <Button aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
      {showsAll ? "Show fewer" : `Show all ${group.files.length}`}
    </Button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    margin-bottom: 1rem;
    break-inside: avoid;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    margin-bottom: 0.25rem;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 0.625rem;
    background: oklch(0.7 0.15 var(--hue) / 22%);
    color: light-dark(oklch(0.45 0.14 var(--hue)), oklch(0.85 0.12 var(--hue)));
  }

  h2 {
    flex: 1;
    font-size: 1.1875rem;
  }

  .count {
    width: var(--target);
    font-weight: 650;
    text-align: center;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    padding-block: 0.25rem;
    border-top: 1px solid var(--line);
  }

  .name {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: var(--target);
    padding-inline: 0.25rem;
    border-radius: 0.5rem;
    line-height: 1.25;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 650;
  }

  a:hover strong {
    text-decoration: underline;
  }
</style>
