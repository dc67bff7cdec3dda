// Short messages that appear over the page.

export interface Notice {
  text: string;
  isError: boolean;
}

const NEWS_MILLISECONDS = 5000;
const MAX_NOTICES = 3;

let shown = $state.raw<Notice[]>([]);

export function notices(): Notice[] {
  return shown;
}

export function dismiss(notice: Notice): void {
  shown = shown.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  // A notice may be asked for while the page is being drawn, when state must not change.
  queueMicrotask(() => {
    shown = [...shown.filter(({ text }) => text !== notice.text), notice].slice(-MAX_NOTICES);
  });
}

/** Tells the player some news, which goes away by itself. */
export function tell(text: string): void {
  const notice = { text, isError: false };
  show(notice);
  setTimeout(() => dismiss(notice), NEWS_MILLISECONDS);
}

/** Tells the player what went wrong. It stays until they close it. */
export function report(error: unknown): void {
  show({ text: sentence(error), isError: true });
}

/** The message of `error`, with a capital and a full stop. A file's name keeps its case. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const text = message.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
