<!-- Either game: the owl, and beside it the tree or the likeliest animals. -->
<script lang="ts">
  import { Animals, type AnimalsCommand, type Flow } from "$generated/animals";
  import { Running } from "$src/engine/running.svelte";
  import { address, go } from "$src/shell/address.svelte";
  import Page from "$src/shell/Page.svelte";
  import { Setting } from "$src/storage/setting.svelte";

  import Conversation from "./Conversation.svelte";
  import Diagram from "./Diagram.svelte";
  import Frame from "./Frame.svelte";
  import Leaders from "./Leaders.svelte";
  import Notes from "./Notes.svelte";
  import { keepProgress, onOtherTabsLesson } from "./progress";

  const { options } = address();
  const animals = new Running(new Animals(options));
  const view = $derived(animals.view);

  let page: Page;
  let draft = $state("");
  /** How many times the player has answered. */
  let answers = $state(0);

  const kept = keepProgress(() => ({ place: animals.game.transcript(), draft }));
  if (kept) {
    animals.act((game) => game.replay(kept.place));
    draft = kept.draft;
  }
  onOtherTabsLesson(() => animals.act((game) => game.refresh()));

  const leaders = new Setting("leaders", ["shown", "hidden"]);
  if (leaders.value === "hidden") animals.act((game) => game.apply("toggleLeaders"));
  $effect(() => {
    if (view.panel.kind === "leaders") leaders.value = view.panel.ifHidden ? "hidden" : "shown";
  });

  function answer(give: (game: Animals) => Flow): Flow | undefined {
    const flow = animals.act(give);
    if (flow === "stay") [answers, draft] = [answers + 1, ""];
    if (animals.game.wantsBrowser()) go("animals/browse", options);
    return flow;
  }

  function send(command: AnimalsCommand): void {
    page.follow(answer((game) => game.apply(command)));
  }
</script>

<Page
  bind:this={page}
  keys={() => animals.game.keys()}
  onkey={(key) => answer((game) => game.press(key))}
>
  {#snippet help()}
    <p>Think of an animal, and the owl tries to guess it. If it cannot, you teach it.</p>
    <p>
      In the classic game it follows a tree of questions. It starts out knowing only an elephant,
      and the tree grows by one question with each animal that you teach it.
    </p>
    <p>
      In twenty questions it works out how likely each animal in a table is, so it can recover from
      a wrong answer. It may guess a kind first, such as a dog, and then ask which one.
    </p>
  {/snippet}

  <Frame title={view.title} animals={view.animals}>
    {#snippet controls()}
      <Conversation {view} {answers} bind:draft {send} />
    {/snippet}

    {#snippet panel()}
      {#if view.panel.kind === "tree"}
        <Diagram nodes={view.panel.nodes} hasPath={view.panel.hasPath} />
      {:else if view.panel.kind === "leaders"}
        <Leaders
          {...view.panel}
          ontoggle={() => animals.act((game) => game.apply("toggleLeaders"))}
        />
      {:else}
        <Notes notes={view.panel} knows={(name) => animals.game.knows(name)} />
      {/if}
    {/snippet}
  </Frame>
</Page>
