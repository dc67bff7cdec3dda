<script lang="ts">
  import { address } from "$src/shell/address.svelte";
  import Tabs from "$src/ui/Tabs.svelte";

  const tabs = Object.entries({ Walk: "", Watch: "watch", Bits: "bits" }).map(([name, tab]) => ({
    name,
    href: tab ? `#/maze/${tab}` : "#/maze",
    isCurrent: tab === address().tab,
  }));
</script>

<Tabs label="Parts of Maze" {tabs} />
