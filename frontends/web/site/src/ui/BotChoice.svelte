<!-- Chooses among a game's built-in bots, and links to where the player can write their own. -->
<script lang="ts">
  import Code from "@lucide/svelte/icons/code-xml";

  import type { BuiltInBot } from "$generated/engine";
  import { link } from "$src/shell/address.svelte";

  import Button from "./Button.svelte";
  import Choice from "./Choice.svelte";

  interface Props {
    /** The game's name on the page of bots. */
    game: string;
    /** What its bots are called, such as "Navigator". */
    label: string;
    bots: BuiltInBot[];
    chosen: string;
    onchange: (bot: string) => void;
  }

  const { game, label, bots, chosen, onchange }: Props = $props();
</script>

<div>
  <Choice {label} choices={bots.map(({ name }) => name)} value={chosen} {onchange} />
  <p class="muted">{bots.find(({ name }) => name === chosen)?.description}.</p>
</div>
<Button icon={Code} href={link("bots", { game })}>Write your own {label.toLowerCase()}</Button>

<style>
  p {
    margin-top: 0.375rem;
    font-size: 0.875rem;
  }
</style>
