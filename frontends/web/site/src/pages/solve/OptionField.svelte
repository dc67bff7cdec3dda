<!-- A field for one option. Emptying it takes the option away. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | null | undefined;
    placeholder: string;
    onchange: (value: string | undefined) => void;
  }

  const { label, value, placeholder, onchange }: Props = $props();
</script>

<label>
  <span class="label">{label}</span>
  <input
    value={value ?? ""}
    {placeholder}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    onchange={({ currentTarget }) => onchange(currentTarget.value.trim() || undefined)}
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
