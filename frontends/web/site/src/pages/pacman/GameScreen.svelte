<!-- The game or replay that the address asks for. -->
<script lang="ts">
  import { PacmanSession } from "$generated/pacman";
  import { address, showOptions } from "$src/shell/address.svelte";
  import { resume } from "$src/storage/session";

  import PacmanPlayer from "./PacmanPlayer.svelte";
  import { arrive } from "./visits";

  const arrival = arrive();
  const session =
    arrival.session ?? resume(PacmanSession.restore, () => new PacmanSession(address().options));

  /** A copied link then gives the same game. A recording has its seed inside it. */
  function onseed(seed: string): void {
    const { options } = address();
    const isRecording = ["load", "replay", "file"].some((name) => name in options);
    if (!isRecording) showOptions({ ...options, seed });
  }
</script>

<PacmanPlayer {session} onleave={arrival.goToMenu} {onseed} />
