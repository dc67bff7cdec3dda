// A navigator. README.md has the task.
#include <stdio.h>

#include "parlour.h"

// Whatever you put here is still there in the next turn.
static const char *heading = "up";

// Returns "right", "up", "down" or "none", or "stop" to end the run.
const char *choose(const Senses *senses) {
    if (senses->on_target) {
        return "stop";
    }
    if (parlour_can_move(senses, "right")) {
        return "right";
    }
    if (parlour_can_move(senses, heading)) {
        return heading;
    }

    printf("I am stuck\n");
    return "stop";
}

int main(void) {
    parlour_play_navigate(choose);
    return 0;
}
