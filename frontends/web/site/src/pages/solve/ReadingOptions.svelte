<!-- The choices that the command line has as flags. -->
<script lang="ts">
  import Contrast from "@lucide/svelte/icons/contrast";
  import Diagonal from "@lucide/svelte/icons/move-diagonal";

  import type { Options, SolveView } from "$generated/solver";
  import Button from "$src/ui/Button.svelte";
  import OptionField from "$src/ui/OptionField.svelte";
  import Select from "$src/ui/Select.svelte";

  import type { Changes } from "./solving.svelte";

  interface Props {
    view: SolveView;
    options: Options;
    choose: (changes: Changes) => void;
  }

  const { view, options, choose }: Props = $props();
  const AUTOMATIC = "automatic";

  /** With other walls, the ends that were chosen may no longer be on the floor. */
  function reread(changes: Changes): void {
    choose({ start: undefined, goal: undefined, ...changes });
  }

  function flipped(flag: "invert" | "diagonal"): Changes {
    return { [flag]: view[flag] ? undefined : "" };
  }
</script>

<div class="card stack">
  {#if view.report}<p class="muted report">{view.report}</p>{/if}
  <div class="pairs">
    {#if view.report}
      <OptionField
        label="Start"
        value={view.start}
        placeholder="X,Y"
        onchange={(start) => choose({ start })}
      />
      <OptionField
        label="Goal"
        value={view.goal}
        placeholder="X,Y"
        onchange={(goal) => choose({ goal })}
      />
    {/if}
    {#if !view.isPicture || options.wall !== undefined}
      <OptionField
        label="Wall symbols"
        value={options.wall}
        placeholder="Such as #+"
        onchange={(wall) => reread({ wall })}
      />
    {/if}
    {#if !view.isPicture || options.from !== undefined}
      <Select
        label="Format"
        choices={[AUTOMATIC, ...view.formats]}
        value={options.from ?? AUTOMATIC}
        onchange={(from) => reread({ from: from === AUTOMATIC ? undefined : from })}
      />
    {/if}
    {#if view.doubt === "width" || options.from === "ints" || options.width !== undefined}
      <OptionField
        label="Width"
        value={options.width}
        placeholder="1 to 32"
        onchange={(width) => reread({ width })}
      />
    {/if}
  </div>
  <div class="row">
    <Button icon={Contrast} isOn={view.invert} onclick={() => reread(flipped("invert"))}>
      Invert walls
    </Button>
    <Button icon={Diagonal} isOn={view.diagonal} onclick={() => choose(flipped("diagonal"))}>
      Diagonals
    </Button>
  </div>
</div>

<style>
  .report {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem var(--gap);

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
