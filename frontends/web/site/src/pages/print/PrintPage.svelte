<script lang="ts">
  import writerUrl from "$generated/print_bg.wasm?url";
  import { address } from "$src/shell/address.svelte";
  import { keepOffline } from "$src/shell/offline.svelte";

  import BookletTab from "./BookletTab.svelte";
  import WalkTab from "./WalkTab.svelte";

  keepOffline(writerUrl, "parlour-print");
</script>

{#if address().tab === "walk"}<WalkTab />{:else}<BookletTab />{/if}
