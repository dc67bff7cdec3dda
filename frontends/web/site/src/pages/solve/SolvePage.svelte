<script lang="ts">
  import Page from "$src/shell/Page.svelte";
</script>

<Page><p class="muted">This page is not built yet.</p></Page>
