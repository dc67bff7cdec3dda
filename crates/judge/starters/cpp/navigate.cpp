// A navigator. README.md has the task.
#include <iostream>

#include "maze2.h"

// Whatever you put here is still there in the next turn.
static MazeMove::MoveType heading;

// Called when a maze begins.
void MazeReset() {
    heading = MazeMove::move_up;
}

// Returns true to make the requested move, and false to end the run.
bool DoMove(MazeMove& move) {
    if (move.IsOnTarget()) return false;

    if (move.CanMove(MazeMove::move_right)) {
        move.MakeMove(MazeMove::move_right);
        return true;
    }
    if (move.CanMove(heading)) {
        move.MakeMove(heading);
        return true;
    }

    std::cout << "I am stuck\n";
    return false;
}
