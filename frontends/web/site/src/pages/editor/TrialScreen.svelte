<!-- Plays the level that is in the address. -->
<script lang="ts">
  import { Editor, PacmanSession } from "$generated/pacman";
  import { address } from "$src/shell/address.svelte";
  import { resume } from "$src/storage/session";

  import PacmanPlayer from "../pacman/PacmanPlayer.svelte";
  import { wayToEditor } from "./trial";

  const word = address().options.level ?? "";
  const session = resume(PacmanSession.restore, () => Editor.trial(word));
  const onleave = wayToEditor(word);
</script>

<PacmanPlayer {session} {onleave} />
