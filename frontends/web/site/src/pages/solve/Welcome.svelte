<!-- Asks for a maze, and offers some examples. -->
<script lang="ts">
  import CameraIcon from "@lucide/svelte/icons/camera";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import ImageUp from "@lucide/svelte/icons/image-up";
  import { MediaQuery } from "svelte/reactivity";

  import { report } from "$src/shell/notices.svelte";
  import { fileOfText, pickFile, takePhoto } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Status from "$src/ui/Status.svelte";
  import TextDialog from "$src/ui/TextDialog.svelte";

  import photo from "./examples/photo.jpg";
  import round from "./examples/round.png";
  import text from "./examples/text.txt?raw";

  const { onfile, problem }: { onfile: (file: File) => void; problem?: string } = $props();

  const isHandheld = new MediaQuery("pointer: coarse");
  let isTyping = $state(false);

  async function openExample(url: string, name: string): Promise<void> {
    const response = await fetch(url).catch(() => null);
    if (response?.ok) onfile(new File([await response.blob()], name));
    else report("the example did not load. Check your connection, and try again");
  }
</script>

<div class="welcome">
  {#if problem}<Status message={{ text: problem, tone: "bad" }} />{/if}

  <section class="ask stack">
    <h2>Show us a maze, and see the way through</h2>
    <p class="muted">
      {isHandheld.current
        ? "A photo of a page, a screenshot or some text will do."
        : "Drop a photo, a screenshot or a text file here, or paste one."}
      It stays on this device.
    </p>
    <div class="row">
      {#if isHandheld.current}
        <Button icon={CameraIcon} look="primary" isLarge onclick={() => takePhoto().then(onfile)}>
          Photograph a maze
        </Button>
      {/if}
      <Button
        icon={ImageUp}
        look={isHandheld.current ? "plain" : "primary"}
        isLarge={!isHandheld.current}
        onclick={() => pickFile().then(onfile)}
      >
        Choose a file
      </Button>
      <Button icon={ClipboardPaste} isLarge={!isHandheld.current} onclick={() => (isTyping = true)}>
        Paste text
      </Button>
    </div>
  </section>

  <section class="stack">
    <h2 class="label">Or try an example</h2>
    <div class="examples">
      <button type="button" onclick={() => openExample(photo, "photo.jpg")}>
        <img src={photo} alt="" />A photo
      </button>
      <button type="button" onclick={() => openExample(round, "round.png")}>
        <img src={round} alt="" />A drawing
      </button>
      <button type="button" onclick={() => onfile(new File([text], "text.txt"))}>
        <span aria-hidden="true"><code>{text}</code></span>Some text
      </button>
    </div>
  </section>
</div>

{#if isTyping}
  <TextDialog
    title="A maze as text"
    placeholder={text}
    action="Solve"
    onsubmit={(typed) => onfile(fileOfText(typed))}
    onclose={() => (isTyping = false)}
  />
{/if}

<style>
  .welcome {
    display: grid;
    gap: clamp(1rem, 3.5vh, 2rem);
    width: min(100%, 46rem);
    margin: auto;
    padding: 0 var(--margin) var(--margin);
    text-align: center;
  }

  .ask {
    align-items: center;
    padding: clamp(1.25rem, 6vh, 3.5rem) var(--margin);
    border: 2px dashed color-mix(in oklab, var(--accent) 50%, var(--line));
    border-radius: 1.75rem;
    background: var(--card);

    h2 {
      font-size: clamp(1.625rem, 5.5vmin, 2.75rem);
      text-wrap: balance;
    }

    .row {
      width: min(100%, 26rem);
      margin-top: var(--gap);
    }
  }

  @media (pointer: coarse) {
    .row > :global(:first-child) {
      flex-basis: 100%;
    }
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--margin);
  }

  button {
    display: grid;
    gap: 0.375rem;
    padding: 0.375rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    box-shadow: var(--shadow);
    font-weight: 650;
    cursor: pointer;
    transition: translate 0.2s var(--ease);

    &:hover {
      translate: 0 -0.2rem;
    }
  }

  img,
  span {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 0.9rem;
    object-fit: cover;
  }

  span {
    display: grid;
    place-content: center;
    background: var(--well);
    container-type: inline-size;
  }

  code {
    font-size: 7.4cqw;
    line-height: 1.05;
    text-align: left;
    white-space: pre;
  }
</style>
