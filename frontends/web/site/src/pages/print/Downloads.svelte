<!-- What can be done with the booklet, and with the page that is shown. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Pointer from "@lucide/svelte/icons/pointer";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { onDestroy } from "svelte";

  import { Printer } from "$src/engine/printer";
  import { link } from "$src/shell/address.svelte";
  import { report, tell } from "$src/shell/notices.svelte";
  import { download } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import ProgressBar from "$src/ui/ProgressBar.svelte";

  import { freshSeed } from "./options";
  import type { Proof } from "./proof.svelte";

  const { proof }: { proof: Proof } = $props();
  const { options, page } = $derived(proof);
  const disabled = $derived(!page || proof.problem !== "");
  const warnings = $derived(page && !disabled ? page.warnings : []);

  /** A PDF gets a worker of its own, so that it can be stopped, and the preview stays live. */
  let writer = $state.raw<Printer>();
  let share = $state(0);

  async function downloadPdf(): Promise<void> {
    const name = `${options.title ?? "Mazes"}.pdf`;
    const started = new Printer((done) => (share = done));
    [writer, share] = [started, 0];
    try {
      await started.open(options);
      const { contents, warnings } = await started.call("pdf");
      download(name, contents);
      warnings.forEach(tell);
    } catch (error) {
      if (writer === started) report(error);
    }
    if (writer === started) stop();
  }

  function stop(): void {
    writer?.end();
    writer = undefined;
  }
  onDestroy(stop);

  function downloadPng(): void {
    const name = `${page?.name}.png`;
    proof.png().then((contents) => download(name, contents), report);
  }
</script>

{#if writer}
  <div class="row writing">
    <ProgressBar label="Making the PDF" fraction={share} figure="{Math.floor(100 * share)}%" />
    <Button onclick={stop}>Stop</Button>
  </div>
{:else}
  <div class="row">
    <Button look="primary" icon={Download} {disabled} onclick={downloadPdf}>Download PDF</Button>
    <Button icon={Shuffle} onclick={() => proof.choose({ seed: freshSeed() })}>New mazes</Button>
  </div>
{/if}

<div class="row" role="group" aria-label="This page">
  <Button
    icon={Pointer}
    href={disabled
      ? undefined
      : link("print/walk", { ...options, maze: String(page?.mazes[0] ?? 1) })}
    disabled={disabled || undefined}
  >
    Walk it
  </Button>
  <Button
    icon={Download}
    title="Download this page as SVG"
    {disabled}
    onclick={() => page && download(`${page.name}.svg`, page.svg)}
  >
    SVG
  </Button>
  <Button icon={Download} title="Download this page as PNG" {disabled} onclick={downloadPng}>
    PNG
  </Button>
</div>

<div role="status">
  {#each warnings as warning (warning)}<p>{warning}</p>{/each}
</div>

<style>
  .writing > :global(button) {
    flex-grow: 0;
  }

  [role="status"]:not(:has(p)) {
    display: none;
  }

  p {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.9375rem;
  }
</style>
