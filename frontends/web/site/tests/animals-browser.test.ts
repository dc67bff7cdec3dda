import { answer, expectAnimals, open, PETS, speech } from "./support/animals.ts";
import { button, expect, expectAccessible, storedText, test } from "./support/site.ts";

/** A tree in which each animal is named after the answers that lead to it. */
function fullTree(depth: number, path = ""): string {
  if (depth === 0) return `Aanimal ${path}\n`;
  return `QAfter ${path}?\n${fullTree(depth - 1, `${path}n`)}${fullTree(depth - 1, `${path}y`)}`;
}

test("an animal is renamed and a branch deleted, in the file's own dialect", async ({
  page,
  touch,
}) => {
  await page.goto("#/animals/browse");
  await open(page, "pets.txt", PETS);
  await expectAnimals(page, "4 animals in pets.txt");

  await touch(page.getByTitle("Purrs?"));
  await touch(button(page, "No branch"));
  await touch(button(page, "Rename"));
  await answer(page, "fox\n");
  await expect(speech(page)).toContainText("Renamed.");
  await expectAccessible(page);

  await answer(page, "Up", "Up", "No branch", "Delete");
  await expect(page.getByRole("dialog")).toContainText('Delete "Wet?" and its 2 animals?');
  await answer(page, "Delete it");
  expect(await storedText(page, "animals/trees/pets.txt")).toBe("Q:Purrs?\nA:cat\nA:fox\n");
});

test("of a large tree, only what is near the search's match is drawn @desktop", async ({
  page,
}) => {
  await page.goto("#/animals/browse");
  await open(page, "large.tree", fullTree(13));
  await expectAnimals(page, "8,192 animals in large.tree");

  await page.keyboard.type("+/animal ynynynynynyn\n");
  await page.keyboard.press("n");
  await expect(speech(page)).toContainText("Match 2 of 2");
  const match = page.getByTitle("animal ynynynynynyny");
  await expect(match).toBeInViewport();
  expect(await page.getByTitle(/^(After|animal) /).count()).toBeLessThan(130);

  await page.reload();
  await match.hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await expect(match).not.toBeInViewport();
  await answer(page, "Centre the tree");
  await expect(match).toBeInViewport();
});
