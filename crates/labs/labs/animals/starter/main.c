#include "animal_game.h"

int main(void) {
    // Load animals.tree, play, save the tree, and free it.
    puts("Welcome to the Animals game!");
    return 0;
}
