/** Opens an address, and waits until its page is shown. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByRole("main")).not.toContainText(NOT_READY, { useInnerText: true });
}
