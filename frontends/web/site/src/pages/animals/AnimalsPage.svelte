<script lang="ts">
  import { address } from "$src/shell/address.svelte";

  import Browser from "./Browser.svelte";
  import Game from "./Game.svelte";

  const { tab } = address();
  if (tab !== "" && tab !== "browse") throw new Error("the page Animals has no such part");
</script>

{#if tab === "browse"}<Browser />{:else}<Game />{/if}
