<!-- What the booklet is like. -->
<script lang="ts">
  import type { Options, PrintChoices } from "$generated/print";
  import Choice from "$src/ui/Choice.svelte";
  import OptionField from "$src/ui/OptionField.svelte";
  import Select from "$src/ui/Select.svelte";

  import Fields from "./Fields.svelte";
  import type { Changes } from "./options";

  interface Props {
    options: Options;
    choices: PrintChoices;
    choose: (changes: Changes) => void;
    /** How many mazes there are, whether or not an option says so. */
    count: number | undefined;
  }

  const { options, choices, choose, count }: Props = $props();

  const OTHER = "another size";
  const paper = $derived(options.paper?.toLowerCase() ?? "a4");
  const isNamed = $derived(choices.papers.includes(paper));
  const hasSolutions = $derived(["", "1", "true", "yes"].includes(options.solutions ?? "no"));
</script>

<Fields title="The booklet">
  <div class="wide">
    <OptionField
      label="Title on the cover"
      value={options.title}
      placeholder="No cover"
      isLive
      onchange={(title) => choose({ title })}
    />
  </div>
  <OptionField
    label="How many mazes"
    value={options.count ?? count?.toString()}
    placeholder="1 to {choices.maxCount}"
    onchange={(count) => choose({ count })}
  />
  <Select
    label="Paper"
    choices={[...choices.papers, OTHER]}
    value={isNamed ? paper : OTHER}
    onchange={(name) => choose({ paper: name === OTHER ? "6x9in" : name })}
  />
  {#if !isNamed}
    <div class="wide">
      <OptionField
        label="Width and height"
        value={options.paper}
        placeholder="Such as 6x9in"
        onchange={(paper) => choose({ paper })}
      />
    </div>
  {/if}
  <div class="wide">
    <Choice
      label="Mazes on a page"
      choices={choices.perPage}
      value={Number(options["per-page"] ?? 1)}
      nameOf={String}
      onchange={(number) => choose({ "per-page": String(number) })}
    />
  </div>
  <div class="wide">
    <Choice
      label="Solutions"
      choices={["none", "at the back"]}
      value={hasSolutions ? "at the back" : "none"}
      onchange={(where) => choose({ solutions: where === "none" ? undefined : "" })}
    />
  </div>
</Fields>
