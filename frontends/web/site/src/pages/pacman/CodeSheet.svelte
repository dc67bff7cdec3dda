<!-- The buttons that the cheat codes are made of, for a player who has no keys. -->
<script lang="ts">
  import type { PacmanPanel } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  import { ARROWS } from "./input/keys";
  import Pad from "./Pad.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    panel: PacmanPanel;
    oncode: (key: string) => void;
    onclose: () => void;
  }

  const { panel, oncode, onclose }: Props = $props();
</script>

<Sheet title="Cheat code">
  <p class="muted">If you know one, enter it here. Your score is then marked as cheated.</p>
  <div class="controller">
    <Pad size={150} onsteer={(way) => oncode(ARROWS[way])} />
    <Button onclick={() => oncode("b")}>B</Button>
    <Button onclick={() => oncode("a")}>A</Button>
  </div>
  <p role="status">Lives: {panel.lives}. God mode is {panel.isGodMode ? "on" : "off"}.</p>
  <Button onclick={onclose}>Done</Button>
</Sheet>

<style>
  p {
    line-height: 1.25;
    text-align: center;
  }

  .controller {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }
</style>
