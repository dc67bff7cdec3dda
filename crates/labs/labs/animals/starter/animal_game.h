// The game. Only your own code uses this header, so you may change it as you like.
#ifndef ANIMAL_GAME_H
#define ANIMAL_GAME_H

#include "binary_tree_io.h"

// Plays for as long as the player likes. Returns the tree's root, which a lesson may have changed.
binary_tree *animal_game_play(binary_tree *root);

#endif
