<!-- Links to the parts of one page. -->
<script lang="ts">
  interface Props {
    label: string;
    tabs: { name: string; href: string; isCurrent: boolean }[];
  }

  const { label, tabs }: Props = $props();
</script>

<nav class="segments" aria-label={label}>
  {#each tabs as { name, href, isCurrent } (name)}
    <a {href} aria-current={isCurrent && "page"}>{name}</a>
  {/each}
</nav>
