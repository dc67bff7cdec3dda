<!-- Stands in for a page that cannot be shown. -->
<script lang="ts">
  import Unlink from "@lucide/svelte/icons/unlink";

  import Button from "../ui/Button.svelte";
  import { address, link } from "./address.svelte";
  import Page from "./Page.svelte";

  interface Props {
    title: string;
    text: string;
    detail?: string;
    remedy?: "reload" | "start";
  }

  const { title, text, detail, remedy }: Props = $props();
</script>

<Page>
  <div class="stack" role="alert">
    <span class="badge"><Unlink size="2rem" /></span>
    <h2>{title}</h2>
    <p>{text}</p>
    {#if detail}<p class="muted"><small>{detail}</small></p>{/if}
    <div class="row">
      {#if remedy === "reload"}
        <Button look="primary" onclick={() => location.reload()}>Reload</Button>
      {:else if remedy === "start"}
        <Button look="primary" href={link(address().page)}>Open the page without it</Button>
      {/if}
      <Button href="#/">All the games</Button>
    </div>
  </div>
</Page>

<style>
  .stack {
    align-items: center;
    width: min(32rem, 100%);
    margin: auto;
    padding: var(--margin);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .badge {
    display: grid;
    padding: 1rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .row {
    margin-top: var(--gap);
  }
</style>
