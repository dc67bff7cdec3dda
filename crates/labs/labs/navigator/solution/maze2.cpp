#include "maze2.h"

static MazeMove::MoveType heading = MazeMove::move_down;

void MazeReset() {
    heading = MazeMove::move_down;
}

bool DoMove(MazeMove& move) {
    if (move.IsOnTarget()) return false;

    if (move.CanMove(MazeMove::move_right)) {
        move.MakeMove(MazeMove::move_right);
        return true;
    }
    if (!move.CanMove(heading)) {
        heading = heading == MazeMove::move_up ? MazeMove::move_down : MazeMove::move_up;
    }
    move.MakeMove(heading);
    return true;
}
