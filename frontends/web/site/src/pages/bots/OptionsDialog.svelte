<!-- The options of `parlour judge` that apply to this game. -->
<script lang="ts">
  import { botTask, type BotTask, type Options } from "$generated/engine";
  import { sentence } from "$src/shell/notices.svelte";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  interface Props {
    task: BotTask;
    onchoose: (options: Options) => void;
    onclose: () => void;
  }

  const { task, onchoose, onclose }: Props = $props();
  // svelte-ignore state_referenced_locally (the task does not change while the page lasts)
  const options = $state({ ...task.options });
  let complaint = $state("");

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const given = Object.entries(options).map(([name, value]) => [name, value.trim()]);
    try {
      onchoose(botTask(Object.fromEntries(given.filter(([, value]) => value))).options);
    } catch (error) {
      complaint = sentence(error);
    }
  }
</script>

{#snippet field(label: string, name: string, placeholder: string)}
  <label>
    <span class="label">{label}</span>
    <input bind:value={options[name]} {placeholder} autocomplete="off" autocapitalize="off" />
  </label>
{/snippet}

<Dialog title="Options" {onclose}>
  <form {onsubmit}>
    {#each ["difficulty", "shuffle"] as const as name (name)}
      {#if task[name]}
        <Choice
          label={name}
          choices={task[name].all}
          value={options[name] ?? task[name].chosen}
          onchange={(choice) => (options[name] = choice)}
        />
      {/if}
    {/each}
    {#if task.size}{@render field("Size", "size", task.size)}{/if}
    {@render field("Seeds to grade", "seeds", task.seeds)}
    {@render field("Milliseconds for a turn", "turn-ms", "As usual")}
    {#if task.game === "mouse"}{@render field("Most moves", "max-moves", "As usual")}{/if}
    <p class="muted">Leave a field empty for its usual value.</p>
    {#if complaint}<p role="alert" {@attach (alert) => alert.scrollIntoView()}>{complaint}</p>{/if}
    <Button type="submit" look="primary">Use these</Button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.75rem;

    /* A phone on its side has room for two fields abreast. */
    @media (height < 30rem) {
      grid-template-columns: 1fr 1fr;
      align-items: end;
    }
  }

  label {
    display: grid;
    gap: 0.25rem;
  }

  [role="alert"] {
    color: var(--bad);
    font-weight: 650;
  }
</style>
