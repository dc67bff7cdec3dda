// The game. README.md has its dialogue.
#include "animal_game.h"

binary_tree *animal_game_play(binary_tree *root) {
    return root;
}
