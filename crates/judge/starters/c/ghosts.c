// Steers Pac-Man's ghosts. README.md has the task.
#include <stdlib.h>
#include <string.h>

#include "parlour.h"

int distance(const GhostView *view, const char *way) {
    Position next = parlour_step(&view->level, view->at, way);
    return abs(next.x - view->pacman.x) + abs(next.y - view->pacman.y);
}

// Returns one of `view->legal`, or "none" to let the ghost follow its own rule.
const char *choose(const GhostView *view) {
    int sign = strcmp(view->ghost.state, "frightened") == 0 ? -1 : 1;

    const char *best = view->legal[0];
    for (int i = 1; i < view->legal_count; i++) {
        const char *way = view->legal[i];
        if (sign * distance(view, way) < sign * distance(view, best)) {
            best = way;
        }
    }
    return best;
}

int main(void) {
    parlour_play_ghosts(choose);
    return 0;
}
