// Describes a JavaScript bot's uncaught error as Node.js would, whatever the browser.

import type { BotFile } from "$generated/engine";

const MAX_CALLS = 6;

/** Chromium writes `at choose (bot.js:3:9)`, and Firefox writes `choose@bot.js:3:9`. */
const CALL = /^(?:\s+at )?(?:(?<caller>.*?)(?: \(|@))?(?<file>\w+\.js):(?<place>\d+:\d+)\)?$/;

/** `compiling` is the file that was being compiled when `error` arose, if one was. */
export function describeError(error: unknown, files: BotFile[], compiling?: BotFile): string {
  if (!(error instanceof Error)) return `Uncaught Error: ${String(error)}\n`;

  const calls = compiling ? [`${compiling.name}:${lineOf(error)}`] : callsOf(error, files);
  return [error, ...calls.slice(0, MAX_CALLS)].join("\n    at ") + "\n";
}

/** The calls in the bot's own files, the innermost first. */
function callsOf(error: Error, files: BotFile[]): string[] {
  return (error.stack ?? "").split("\n").flatMap((line) => {
    const { caller, file, place } = CALL.exec(line)?.groups ?? {};
    if (!files.some(({ name }) => name === file)) return [];
    return caller && caller !== "eval" ? `${caller} (${file}:${place})` : `${file}:${place}`;
  });
}

/** A syntax error's line is not in its stack. The browser tells it only to a handler of errors. */
function lineOf(error: Error): number {
  let line = 1;
  function listen(event: ErrorEvent): void {
    event.preventDefault();
    line = event.lineno;
  }
  addEventListener("error", listen, { once: true });
  reportError(error);
  return line;
}
