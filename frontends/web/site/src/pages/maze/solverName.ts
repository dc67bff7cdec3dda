import { capitalised } from "$src/ui/words";

export function solverName(name: string): string {
  return name === "a-star" ? "A*" : capitalised(name);
}
