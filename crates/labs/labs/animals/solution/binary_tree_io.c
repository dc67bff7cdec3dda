#include "binary_tree_io.h"

void binary_tree_write(binary_tree *tree, FILE *stream) {
    char text[MAX_STRING_SIZE];
    bool is_animal = binary_tree_is_leaf(tree);
    fprintf(stream, "%c%s\n", is_animal ? 'A' : 'Q', binary_tree_get_string(tree, text));
    if (is_animal) return;

    binary_tree_write(binary_tree_get_left(tree), stream);
    binary_tree_write(binary_tree_get_right(tree), stream);
}

static binary_tree *read_subtree(FILE *stream) {
    char line[MAX_STRING_SIZE];
    if (!fgets(line, sizeof line, stream)) return NULL;
    line[strcspn(line, "\r\n")] = '\0';

    if (line[0] == 'A') return binary_tree_create_s(line + 1);
    if (line[0] != 'Q') return NULL;

    binary_tree *no = read_subtree(stream);
    if (!no) return NULL;
    binary_tree *yes = read_subtree(stream);
    if (yes) return binary_tree_create_stt(line + 1, no, yes);
    binary_tree_destroy(no);
    return NULL;
}

binary_tree *binary_tree_create_f(FILE *stream) {
    binary_tree *tree = read_subtree(stream);
    if (tree && fgetc(stream) != EOF) {
        binary_tree_destroy(tree);
        return NULL;
    }
    return tree;
}
