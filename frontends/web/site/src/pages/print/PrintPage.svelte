<script lang="ts">
  import { address } from "$src/shell/address.svelte";

  import BookletTab from "./BookletTab.svelte";
  import WalkTab from "./WalkTab.svelte";
</script>

{#if address().tab === "walk"}<WalkTab />{:else}<BookletTab />{/if}
