// The tree. binary_tree.h says what each function does.
#include "binary_tree.h"

// You may change this, since no other file looks inside it.
struct binary_tree {
    char text[MAX_STRING_SIZE];
    binary_tree *left;
    binary_tree *right;
    binary_tree *parent;
};

binary_tree *binary_tree_create(void) {
    return NULL;
}

binary_tree *binary_tree_create_s(char *text) {
    return NULL;
}

binary_tree *binary_tree_create_stt(char *text, binary_tree *left, binary_tree *right) {
    return NULL;
}

void binary_tree_destroy(binary_tree *tree) {
}

void binary_tree_set_left(binary_tree *tree, binary_tree *left) {
}

void binary_tree_set_right(binary_tree *tree, binary_tree *right) {
}

bool binary_tree_is_empty(binary_tree *tree) {
    return false;
}

bool binary_tree_is_leaf(binary_tree *tree) {
    return false;
}

bool binary_tree_is_left(binary_tree *tree) {
    return false;
}

bool binary_tree_is_right(binary_tree *tree) {
    return false;
}

bool binary_tree_is_root(binary_tree *tree) {
    return false;
}

int binary_tree_height(binary_tree *tree) {
    return 0;
}

int binary_tree_depth(binary_tree *tree) {
    return 0;
}

char *binary_tree_get_string(binary_tree *tree, char *into) {
    return NULL;
}

binary_tree *binary_tree_get_left(binary_tree *tree) {
    return NULL;
}

binary_tree *binary_tree_get_right(binary_tree *tree) {
    return NULL;
}

binary_tree *binary_tree_get_parent(binary_tree *tree) {
    return NULL;
}

binary_tree *binary_tree_get_root(binary_tree *tree) {
    return NULL;
}
