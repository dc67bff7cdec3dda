<!-- The buttons for the ghosts' targets and for the sound. -->
<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Volume from "@lucide/svelte/icons/volume-2";
  import VolumeOff from "@lucide/svelte/icons/volume-x";

  import Button from "$src/ui/Button.svelte";

  import { isMuted, toggleMute } from "./sound/speaker";

  const { showsTargets, ontargets }: { showsTargets: boolean; ontargets: () => void } = $props();
</script>

<Button
  label="Ghost targets"
  icon={Crosshair}
  look={showsTargets ? "plain" : "bare"}
  isOn={showsTargets}
  onclick={ontargets}
/>
<Button
  label="Mute"
  icon={isMuted() ? VolumeOff : Volume}
  look="bare"
  isOn={isMuted()}
  onclick={toggleMute}
/>
