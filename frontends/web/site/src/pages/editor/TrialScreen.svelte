<!-- Plays the level that is in the address. -->
<script lang="ts">
  import { Editor } from "$generated/pacman";
  import { address } from "$src/shell/address.svelte";

  import PacmanPlayer from "../pacman/PacmanPlayer.svelte";
  import { wayToEditor } from "./trial";

  const word = address().options.level ?? "";
  const session = Editor.trial(word);
  const onleave = wayToEditor(word);
</script>

<PacmanPlayer {session} {onleave} />
