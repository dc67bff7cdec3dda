import { answer, expectAnimals, open, PETS, speech } from "./support/animals.ts";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  forbidStorage,
  storedText,
  test,
} from "./support/site.ts";

const TEACH_A_COW = ["Yes", "No", "cow\n", "Moo?\n", "Yes"];

test("a lesson is saved, drawn and used, and a name stays text", async ({ page, touch }) => {
  await page.goto("#/animals");
  await touch(button(page, "Yes"));
  await touch(button(page, "No"));
  await expect(page.getByRole("textbox", { name: "What was the animal?" })).toBeFocused();
  await expectAccessible(page);

  await answer(page, "<b>cow\n", "Moo?\n", "Yes");
  expect(await storedText(page, "animals.tree")).toBe("QMoo?\nAelephant\nA<b>cow\n");
  await expect(page.getByRole("img", { name: "Moo? Yes. <b>cow" })).toContainText("elephant");

  await answer(page, "Yes", "Yes", "Yes");
  await expect(speech(page)).toContainText("I knew it was a <b>cow.");
  await expectAccessible(page);
});

test("a round is played by keys alone, and the focus is never lost @desktop", async ({ page }) => {
  await page.goto("#/animals");
  await button(page, "Yes").waitFor();
  await page.keyboard.type("yncow\nMoo?\n");
  await expect(page.locator(":focus")).toContainText("What is the answer for a cow?");

  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("Does it moo?\nyb");
  await expect(page).toHaveURL(/animals\/browse$/);
  await expect(speech(page)).toContainText("Does it moo?");
});

test("the question and the field stay in sight above a keyboard @phone", async ({ page }) => {
  await page.goto("#/animals");
  await answer(page, "Yes", "No");
  await page.setViewportSize({ width: 360, height: 330 });
  await answer(page, "cow\n");
  await expect(speech(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
});

test("a reload comes back to the same question and half-typed answer @phone", async ({ page }) => {
  await page.goto("#/animals");
  await answer(page, "Yes", "No", "cow\n");
  await page.getByRole("textbox").fill("Does it m");

  await page.reload();
  await expect(speech(page)).toHaveText("What question separates a cow from an elephant?");
  await expect(page.getByRole("textbox")).toHaveValue("Does it m");
});

test("two tabs keep each other's lessons @desktop", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("#/animals");
  await answer(other, "Yes", "No", "eel\n", "Wet?\n");
  await page.goto("#/animals");
  await answer(page, ...TEACH_A_COW);

  await answer(other, "Yes");
  await expectAnimals(page, "3 animals in your tree");
  expect(await storedText(page, "animals.tree")).toBe("QMoo?\nQWet?\nAelephant\nAeel\nAcow\n");
});

test("without storage, a lesson can still be downloaded @desktop", async ({ page }) => {
  await forbidStorage(page);
  await page.goto("#/animals");
  await answer(page, ...TEACH_A_COW);
  await expect(page.getByText("does not let this site store anything")).toBeVisible();

  await answer(page, "Open and download");
  const file = await downloaded(page, () => answer(page, "Download"));
  expect([file.name, String(file.bytes)]).toEqual(["animals.tree", "QMoo?\nAelephant\nAcow\n"]);
});

test("an opened tree is kept beside the player's own @phone", async ({ page }) => {
  await page.goto("#/animals");
  await answer(page, ...TEACH_A_COW);
  await open(page, "animals.tree", PETS);
  await expectAnimals(page, "4 animals in animals.tree");

  await answer(page, "Open and download");
  await page.getByLabel("Download animals.tree as").selectOption("Tree, one line for each");
  await expectAccessible(page);
  expect(String((await downloaded(page, () => answer(page, "Download"))).bytes)).toBe(PETS);

  await answer(page, "Open and download", "Remove animals.tree", "Remove");
  await expectAnimals(page, "2 animals in your tree");
  expect(await storedText(page, "animals/trees/animals.tree")).toBeNull();
});

test("a wrong file or link gets a plain message @desktop", async ({ page }) => {
  await page.goto("#/animals");
  await open(page, "short.tree", "QFur?\nAeel\n");
  await expect(page.getByRole("alert")).toContainText("short.tree");
  await answer(page, "Dismiss");

  await open(page, "huge.csv", Buffer.alloc(3 * 2 ** 20));
  await expect(page.getByRole("alert")).toContainText("over the limit");
  await answer(page, "Dismiss");

  await page.goto("#/animals?tree=zoo.tree");
  await expect(page.getByRole("alert")).toContainText("has been opened here");
});

test("twenty questions shows its turns, leaders and surprises", async ({ page, touch }) => {
  await page.goto("#/animals?smart");
  await expectAnimals(page, /5\d\d animals in your table/);
  await open(page, "pets.csv", "animal,Fur,Purrs\ncat,y,y\neel,n,n\n");
  await expectAnimals(page, "2 animals in pets.csv");

  await answer(page, "Yes", "Yes");
  await expect(page.getByRole("listitem")).toHaveText([/cat\s+90%/, /eel\s+10%/]);
  await expectAccessible(page);
  await touch(button(page, "Back"));
  await touch(button(page, "Not sure"));

  await page.reload();
  await expect(page.getByText("Turn 2", { exact: true })).toBeVisible();
  await answer(page, "Yes", "No", "Yes");
  await expect(speech(page)).toContainText("I found an eel in 4 turns");
  await expect(page.getByRole("listitem")).toContainText("You said yes; I expected no.");
  expect(await storedText(page, "animals/tables/pets.csv")).toContain("0.25");
});

test("twenty questions knows other names, and can hide its leaders @phone", async ({ page }) => {
  await page.goto("#/animals?smart");
  await page.getByLabel("Look up an animal").fill("ladybugs");
  await expect(page.locator("output")).toContainText("ladybird");

  await answer(page, "Yes", "Probably", "Probably not");
  await expect(page.getByRole("listitem")).not.toHaveCount(0);
  await answer(page, "Hide");
  await page.reload();
  await expect(page.getByText("Turn 3", { exact: true })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(0);
});
