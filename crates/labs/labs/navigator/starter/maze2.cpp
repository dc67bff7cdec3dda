// The maze navigator. README.md has the task.
#include "maze2.h"

// A variable that you declare here keeps its value from one turn to the next.

// Called before each maze.
void MazeReset() {
}

// Returns true to make the move that you have asked for, and false to stop.
bool DoMove(MazeMove& move) {
    return false;
}
