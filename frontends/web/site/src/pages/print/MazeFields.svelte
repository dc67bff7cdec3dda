<!-- What the mazes are like. -->
<script lang="ts">
  import Image from "@lucide/svelte/icons/image";

  import type { Options, PrintChoices } from "$generated/print";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import OptionField from "$src/ui/OptionField.svelte";
  import Select from "$src/ui/Select.svelte";

  import Fields from "./Fields.svelte";
  import GridChoice from "./GridChoice.svelte";
  import { type Changes, forDetail, NO_OUTLINE } from "./options";

  interface Props {
    options: Options;
    choices: PrintChoices;
    choose: (changes: Changes) => void;
    onmask: (file: File) => void;
  }

  const { options, choices, choose, onmask }: Props = $props();

  const [PLAIN, WORD, PICTURE, AUTOMATIC] = ["plain", "a word", "my picture", "automatic"];
  const AUDIENCES: Record<number, string> = {
    1: "age four",
    3: "easy",
    5: "medium",
    8: "hard",
    10: "expert",
  };
  const LOOPS: Record<string, string> = {
    0: "None",
    0.25: "A few",
    0.5: "Many",
    1: "No dead ends",
  };

  const levels = $derived(Array.from({ length: choices.maxLevel }, (_, index) => index + 1));
  const range = $derived((options.difficulty ?? "5").split("..").map(Number));
  const [first = 1, last = 1] = $derived([range.at(0), range.at(-1)]);
  const grids = $derived((options.grid ?? "square").split(","));
  const algorithms = $derived.by(() => {
    const suited = grids.map((grid) => choices.algorithms[choices.grids.indexOf(grid)] ?? []);
    const isOffered = (name: string): boolean =>
      name === options.algorithm || suited.every((names) => names.includes(name));
    return [...new Set(choices.algorithms.flat())].filter(isOffered);
  });
  const braid = $derived(options.braid ?? "0");
  const braids = $derived([...new Set([...Object.keys(LOOPS), braid])].sort());
  const outline = $derived.by(() => {
    if (options.mask !== undefined) return PICTURE;
    return options.text === undefined ? (options.shape ?? PLAIN) : WORD;
  });

  function nameOfLevel(level: number): string {
    return level in AUDIENCES ? `${level}, ${AUDIENCES[level]}` : String(level);
  }

  function chooseLevels(from: number, to: number): void {
    choose({ difficulty: from === to ? String(from) : `${from}..${to}` });
  }

  function chooseOutline(name: string): void {
    if (name === WORD) choose({ ...forDetail(options), text: "MAZE" });
    else choose({ ...NO_OUTLINE, shape: name === PLAIN ? undefined : name });
  }
</script>

<Fields title="The mazes">
  <GridChoice
    choices={choices.grids}
    chosen={grids}
    onchange={(grids) => choose({ grid: grids.join(",") })}
  />
  <Select
    label="First difficulty"
    choices={levels}
    value={first}
    nameOf={nameOfLevel}
    onchange={(level) => chooseLevels(level, Math.max(level, last))}
  />
  <Select
    label="Last difficulty"
    choices={levels}
    value={last}
    nameOf={nameOfLevel}
    onchange={(level) => chooseLevels(Math.min(first, level), level)}
  />

  <Select
    label="Shape"
    choices={[PLAIN, ...choices.shapes, WORD, ...(outline === PICTURE ? [PICTURE] : [])]}
    value={outline}
    onchange={chooseOutline}
  />
  {#if outline === WORD}
    <OptionField
      label="Word"
      value={options.text}
      placeholder="Such as a name"
      isLive
      onchange={(text) => choose({ text: text ?? "" })}
    />
  {:else}
    <Button icon={Image} onclick={() => pickFile("image/*").then(onmask)}>Use a picture</Button>
  {/if}

  <Select
    label="Algorithm"
    choices={[AUTOMATIC, ...algorithms]}
    value={options.algorithm ?? AUTOMATIC}
    onchange={(name) => choose({ algorithm: name === AUTOMATIC ? undefined : name })}
  />
  <Select
    label="Loops"
    choices={braids}
    value={braid}
    nameOf={(share) => LOOPS[share] ?? share}
    onchange={(share) => choose({ braid: share === "0" ? undefined : share })}
  />
  <OptionField
    label="Size in cells"
    value={options.size}
    placeholder="Such as 20x25"
    onchange={(size) => choose({ size })}
  />
  <OptionField
    label="Seed"
    value={options.seed}
    placeholder="A number"
    onchange={(seed) => choose({ seed: seed ?? "0" })}
  />
</Fields>
