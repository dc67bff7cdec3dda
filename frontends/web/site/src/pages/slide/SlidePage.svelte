<script lang="ts">
  import { address } from "$src/shell/address.svelte";

  import Game from "./Game.svelte";
  import Replay from "./Replay.svelte";
  import Solves from "./Solves.svelte";

  const Part = new Map([
    ["", Game],
    ["replay", Replay],
    ["solves", Solves],
  ]).get(address().tab);
  if (!Part) throw new Error("the page Slide has no such part");
</script>

<Part />
