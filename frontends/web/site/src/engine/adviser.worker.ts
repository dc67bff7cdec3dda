// Solves sliding puzzles. It is sent a board, and answers with each plan that it finds, then null.

import init, { SlideSolver } from "$generated/slide";

const ready = init().then(() => new SlideSolver());

onmessage = ({ data: board }: MessageEvent<string>) => {
  ready
    .then((solver) => {
      solver.findPlans(board, (plan) => postMessage(plan));
      postMessage(null);
    })
    .catch(reportError);
};
