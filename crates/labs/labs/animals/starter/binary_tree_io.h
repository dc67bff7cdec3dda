// Trees in files. README.md describes the format.
#ifndef BINARY_TREE_IO_H
#define BINARY_TREE_IO_H

#include "binary_tree.h"

// Writes `tree` to `stream`, which it leaves open.
void binary_tree_write(binary_tree *tree, FILE *stream);

// Reads all of `stream`, which it leaves open. Returns NULL unless that is exactly one tree.
binary_tree *binary_tree_create_f(FILE *stream);

#endif
