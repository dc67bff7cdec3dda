/** Turns a name such as `recursive-division` into words for a control. */
export function capitalised(name: string | number): string {
  return String(name)
    .replaceAll("-", " ")
    .replace(/^./, (first) => first.toUpperCase());
}
