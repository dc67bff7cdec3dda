<!-- What the colours of the maze mean. -->
<script lang="ts">
  import { FINISH, FLOOR, MARKED_WALL, UNSEEN_WALL } from "$src/boards/mouse/arena";

  const KEY = [
    ["Wall seen", MARKED_WALL],
    ["Not yet seen", UNSEEN_WALL],
    ["Finish", FINISH],
  ];
</script>

<ul style:--floor={FLOOR}>
  {#each KEY as [name, colour] (name)}
    <li><i style:background={colour}></i>{name}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  i {
    width: 1.125rem;
    height: 0.875rem;
    border: solid var(--floor);
    border-width: 0.3rem 0.15rem;
    border-radius: 0.25rem;
  }
</style>
