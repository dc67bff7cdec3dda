<script lang="ts">
  import { address } from "$src/shell/address.svelte";

  import EditorScreen from "./EditorScreen.svelte";
  import TrialScreen from "./TrialScreen.svelte";

  const Screen = address().tab === "play" ? TrialScreen : EditorScreen;
</script>

<Screen />
