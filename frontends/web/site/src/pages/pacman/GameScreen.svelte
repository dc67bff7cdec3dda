<!-- The game or replay that the address asks for. -->
<script lang="ts">
  import { PacmanSession } from "$generated/engine";
  import { address } from "$src/shell/address.svelte";
  import { resume } from "$src/storage/session";

  import PacmanPlayer from "./PacmanPlayer.svelte";
  import { arrive } from "./visits";

  const arrival = arrive();
  const session =
    arrival.session ?? resume(PacmanSession.restore, () => new PacmanSession(address().options));
</script>

<PacmanPlayer {session} onleave={arrival.goToMenu} isRemembered />
