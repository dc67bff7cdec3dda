#include "binary_tree.h"

// An empty tree is a node whose two children are NULL.
struct binary_tree {
    char text[MAX_STRING_SIZE];
    binary_tree *left;
    binary_tree *right;
    binary_tree *parent;
};

binary_tree *binary_tree_create(void) {
    return calloc(1, sizeof(binary_tree));
}

binary_tree *binary_tree_create_s(char *text) {
    return binary_tree_create_stt(text, binary_tree_create(), binary_tree_create());
}

binary_tree *binary_tree_create_stt(char *text, binary_tree *left, binary_tree *right) {
    binary_tree *tree = calloc(1, sizeof *tree);
    snprintf(tree->text, sizeof tree->text, "%s", text);
    tree->left = left;
    tree->right = right;
    left->parent = right->parent = tree;
    return tree;
}

void binary_tree_destroy(binary_tree *tree) {
    if (tree == NULL) return;
    binary_tree_destroy(tree->left);
    binary_tree_destroy(tree->right);
    free(tree);
}

void binary_tree_set_left(binary_tree *tree, binary_tree *left) {
    if (tree->left->parent == tree) tree->left->parent = NULL;
    tree->left = left;
    left->parent = tree;
}

void binary_tree_set_right(binary_tree *tree, binary_tree *right) {
    if (tree->right->parent == tree) tree->right->parent = NULL;
    tree->right = right;
    right->parent = tree;
}

bool binary_tree_is_empty(binary_tree *tree) {
    return tree->left == NULL;
}

bool binary_tree_is_leaf(binary_tree *tree) {
    return tree->left && !tree->left->left && !tree->right->left;
}

bool binary_tree_is_left(binary_tree *tree) {
    return tree->parent && tree->parent->left == tree;
}

bool binary_tree_is_right(binary_tree *tree) {
    return tree->parent && tree->parent->right == tree;
}

bool binary_tree_is_root(binary_tree *tree) {
    return tree->parent == NULL;
}

int binary_tree_height(binary_tree *tree) {
    if (!tree->left) return -1;
    int left = binary_tree_height(tree->left);
    int right = binary_tree_height(tree->right);
    return 1 + (left > right ? left : right);
}

int binary_tree_depth(binary_tree *tree) {
    return tree->parent ? 1 + binary_tree_depth(tree->parent) : 0;
}

char *binary_tree_get_string(binary_tree *tree, char *into) {
    return strcpy(into, tree->text);
}

binary_tree *binary_tree_get_left(binary_tree *tree) {
    return tree->left;
}

binary_tree *binary_tree_get_right(binary_tree *tree) {
    return tree->right;
}

binary_tree *binary_tree_get_parent(binary_tree *tree) {
    return tree->parent;
}

binary_tree *binary_tree_get_root(binary_tree *tree) {
    while (tree->parent) tree = tree->parent;
    return tree;
}
