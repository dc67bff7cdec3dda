<!-- Links to every page, and the choice of light or dark. -->
<script lang="ts">
  import Choice from "../ui/Choice.svelte";
  import { address, link } from "./address.svelte";
  import { PAGES } from "./pages";
  import { themeChoice, THEMES } from "./theme.svelte";
</script>

<nav aria-label="Pages">
  {#each PAGES.filter(({ name }) => name) as { name, title, hue } (name)}
    <a href={link(name)} aria-current={name === address().page && "page"} style:--dot={hue}>
      {title}
    </a>
  {/each}
</nav>

<Choice
  label="Colours"
  choices={THEMES}
  value={themeChoice.value}
  onchange={(theme) => (themeChoice.value = theme)}
/>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    min-height: var(--target);
    padding: 0 0.625rem;
    border-radius: var(--radius);
    color: inherit;
    font-weight: 600;
    text-decoration: none;

    &::before {
      content: "";
      flex: none;
      width: 0.875rem;
      height: 0.875rem;
      border-radius: 0.25rem;
      background: oklch(0.74 0.14 var(--dot));
    }

    &:hover,
    &[aria-current="page"] {
      background: var(--accent-soft);
    }
  }
</style>
