// Plays the built-in bots' games. It is sent one game at a time, and answers with its outcome.

import init, { type BotRivalGame, playRivalGame } from "$generated/engine";

const ready = init();

onmessage = ({ data: game }: MessageEvent<BotRivalGame>) => {
  ready.then(() => postMessage(playRivalGame(game))).catch(reportError);
};
