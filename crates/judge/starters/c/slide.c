// A sliding puzzle solver. README.md has the task.
#include <stdio.h>
#include <stdlib.h>

#include "parlour.h"

Position find_blank(const Board *board) {
    Position blank = {0, 0};
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            if (board->tiles[y][x] == 0) {
                blank.x = x;
                blank.y = y;
            }
        }
    }
    return blank;
}

// Returns the way that each tile goes, as the letters U, D, L and R.
// Do not return a local array, which is gone once the function ends.
const char *solve(const Board *board) {
    Position blank = find_blank(board);
    printf("The blank is at %d %d\n", blank.x, blank.y);

    // This is only enough to reach the corner. A whole solution needs more room.
    char *moves = malloc(board->width + board->height);
    int count = 0;

    for (int x = blank.x; x < board->width - 1; x++) {
        moves[count++] = 'L';
    }
    for (int y = blank.y; y < board->height - 1; y++) {
        moves[count++] = 'U';
    }

    moves[count] = '\0';
    return moves;
}

int main(void) {
    parlour_play_slide(solve);
    return 0;
}
