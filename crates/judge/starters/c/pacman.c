// A Pac-Man player. README.md has the task.
#include <string.h>

#include "parlour.h"

// Returns one of `view->legal`, or "none" to keep going.
const char *choose(const PacmanView *view) {
    for (int i = 0; i < view->legal_count; i++) {
        Position next = parlour_step(&view->level, view->at, view->legal[i]);
        char cell = view->level.rows[next.y][next.x];
        if (cell == '.' || cell == 'o') {
            return view->legal[i];
        }
    }

    for (int i = 0; i < view->legal_count; i++) {
        if (strcmp(view->legal[i], view->heading) == 0) {
            return view->heading;
        }
    }
    return view->legal[0];
}

int main(void) {
    parlour_play_pacman(choose);
    return 0;
}
