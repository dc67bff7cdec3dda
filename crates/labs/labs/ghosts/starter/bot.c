// Steers Pac-Man's ghosts. README.md has the task.
#include "parlour.h"

// Returns the way that `view->ghost` should go, which is one of `view->legal`.
const char *choose(const GhostView *view) {
    return "none";
}

int main(void) {
    parlour_play_ghosts(choose);
    return 0;
}
