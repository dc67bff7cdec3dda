// Trees in files. binary_tree_io.h says what each function does.
#include "binary_tree_io.h"

void binary_tree_write(binary_tree *tree, FILE *stream) {
}

binary_tree *binary_tree_create_f(FILE *stream) {
    return NULL;
}
