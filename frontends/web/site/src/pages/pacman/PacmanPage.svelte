<script lang="ts">
  import { PacmanSession } from "$generated/pacman";
  import { address } from "$src/shell/address.svelte";

  import GameScreen from "./GameScreen.svelte";
  import MenuScreen from "./MenuScreen.svelte";

  const Screen = PacmanSession.isAskedFor(address().options) ? GameScreen : MenuScreen;
</script>

<Screen />
