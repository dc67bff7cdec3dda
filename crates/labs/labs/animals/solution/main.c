#include "animal_game.h"

int main(void) {
    FILE *file = fopen("animals.tree", "r");
    binary_tree *root = file ? binary_tree_create_f(file) : binary_tree_create_s("elephant");
    if (file) fclose(file);
    if (!root) {
        fputs("animals.tree is damaged\n", stderr);
        return 1;
    }

    puts("Welcome to the Animals game!");
    root = animal_game_play(root);
    puts("Bye!");

    file = fopen("animals.tree", "w");
    if (file) {
        binary_tree_write(root, file);
        fclose(file);
    }
    binary_tree_destroy(root);
    return file ? 0 : 1;
}
