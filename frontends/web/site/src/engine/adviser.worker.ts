// Solves sliding puzzles. It is sent a board and any moves to review, and answers with each plan
// that it finds, then null.

import init, { SlideSolver } from "$generated/slide";

const ready = init().then(() => new SlideSolver());

onmessage = ({ data: [board, route] }: MessageEvent<[string, string]>) => {
  ready
    .then((solver) => {
      solver.findPlans(board, route, (plan) => postMessage(plan));
      postMessage(null);
    })
    .catch(reportError);
};
