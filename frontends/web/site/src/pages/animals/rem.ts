/** The pixels in a `rem`, which grows on a very large screen. */
export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
