// A micromouse. README.md has the task, and mms.h the commands.
#include <stdio.h>

#include "mms.h"

// Drives the mouse. It is judged when this returns.
void run(void) {
    mms_set_color(0, 0, 'G');
    mms_set_text(0, 0, "go");

    for (int turn = 0; turn < 200; turn++) {
        if (!mms_wall_left()) {
            mms_turn_left();
        } else if (mms_wall_front()) {
            mms_turn_right();
            continue;
        }

        mms_move_forward(1);
        if (mms_has_finished_a_run()) {
            return;
        }
    }
    printf("I give up\n");
}

int main(void) {
    run();
    return 0;
}
