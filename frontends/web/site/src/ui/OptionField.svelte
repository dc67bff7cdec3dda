<!-- A field for one option. Emptying it takes the option away. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | null | undefined;
    placeholder: string;
    /** Whether it is a phrase that takes effect as it is typed. */
    isLive?: boolean;
    onchange: (value: string | undefined) => void;
  }

  const { label, value, placeholder, isLive, onchange }: Props = $props();

  /** What was typed stays as it is, so that a space at its end is not lost. */
  let typed = $state("");
  const shown = $derived(typed.trim() === (value ?? "") ? typed : (value ?? ""));

  function send({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    typed = currentTarget.value;
    onchange(typed.trim() || undefined);
  }
</script>

<label>
  <span class="label">{label}</span>
  <input
    value={shown}
    {placeholder}
    autocomplete="off"
    autocapitalize={isLive ? "words" : "off"}
    spellcheck="false"
    onkeydown={({ key, currentTarget }) => isLive && key === "Enter" && currentTarget.blur()}
    oninput={isLive ? send : undefined}
    onchange={isLive ? undefined : send}
  />
</label>

<style>
  label {
    display: grid;
    gap: 0.25rem;
    min-width: 0;
  }

  input {
    width: 100%;
    font-weight: 650;
  }
</style>
