// A binary tree of texts. README.md has the task.
#ifndef BINARY_TREE_H
#define BINARY_TREE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The most bytes in a text, with the zero that ends it.
#define MAX_STRING_SIZE 1000

typedef struct binary_tree binary_tree;

// An empty tree.
binary_tree *binary_tree_create(void);

// A leaf with a copy of `text`. Its children are empty trees.
binary_tree *binary_tree_create_s(char *text);

// A node with a copy of `text`, which becomes the parent of `left` and `right`.
binary_tree *binary_tree_create_stt(char *text, binary_tree *left, binary_tree *right);

// Frees `tree` and everything below it.
void binary_tree_destroy(binary_tree *tree);

// These replace a child. The old child loses its parent, but is not freed.
void binary_tree_set_left(binary_tree *tree, binary_tree *left);
void binary_tree_set_right(binary_tree *tree, binary_tree *right);

// An empty tree is not a leaf, and a root is neither a left nor a right child.
bool binary_tree_is_empty(binary_tree *tree);
bool binary_tree_is_leaf(binary_tree *tree);
bool binary_tree_is_left(binary_tree *tree);
bool binary_tree_is_right(binary_tree *tree);
bool binary_tree_is_root(binary_tree *tree);

// The links on the longest way down to a leaf. A leaf's height is 0.
int binary_tree_height(binary_tree *tree);

// The links on the way up to the root. The root's depth is 0.
int binary_tree_depth(binary_tree *tree);

// Copies the text to `into`, which has room for MAX_STRING_SIZE bytes, and returns `into`.
char *binary_tree_get_string(binary_tree *tree, char *into);

// These return the trees themselves, and not copies. The root's parent is NULL.
binary_tree *binary_tree_get_left(binary_tree *tree);
binary_tree *binary_tree_get_right(binary_tree *tree);
binary_tree *binary_tree_get_parent(binary_tree *tree);
binary_tree *binary_tree_get_root(binary_tree *tree);

#endif
