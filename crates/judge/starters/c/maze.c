// A maze solver. README.md has the task.
#include <stdio.h>
#include <stdlib.h>

#include "parlour.h"

// Returns the moves from `start` to `goal`, as the letters U, D, L and R.
// Do not return a local array, which is gone once the function ends.
const char *solve(const Grid *maze, Position start, Position goal) {
    // A way that never crosses itself has fewer moves than the maze has tiles.
    char *moves = malloc((size_t)maze->width * maze->height);
    int count = 0;
    Position at = start;

    while (at.x != goal.x || at.y != goal.y) {
        if (at.x + 1 < maze->width && maze->rows[at.y][at.x + 1] != '@') {
            at.x += 1;
            moves[count++] = 'R';
        } else if (at.y + 1 < maze->height && maze->rows[at.y + 1][at.x] != '@') {
            at.y += 1;
            moves[count++] = 'D';
        } else {
            printf("I am stuck at %d %d\n", at.x, at.y);
            break;
        }
    }

    moves[count] = '\0';
    return moves;
}

int main(void) {
    parlour_play_maze(solve);
    return 0;
}
