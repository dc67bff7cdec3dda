// The tests of the tree and of its files. They build trees of every shape, smallest first, and keep
// a model of each beside it. A test calls as few of the student's functions as it can, so that a
// fault in one costs few points.
#include "binary_tree_io.h"
#include "lab.h"

// ---- Making trees. Any one of the three ways can be done with the others.

static binary_tree *make_empty(void) {
    if (lab_avoids("binary_tree_create")) return binary_tree_get_left(binary_tree_create_s("a"));
    return binary_tree_create();
}

static binary_tree *make_leaf(char *text) {
    if (lab_avoids("binary_tree_create_s")) return binary_tree_create_stt(text, make_empty(), make_empty());
    return binary_tree_create_s(text);
}

static binary_tree *make_node(char *text, binary_tree *left, binary_tree *right) {
    if (!lab_avoids("binary_tree_create_stt")) return binary_tree_create_stt(text, left, right);

    binary_tree *node = binary_tree_create_s(text);
    binary_tree_set_left(node, left);
    binary_tree_set_right(node, right);
    return node;
}

// ---- Models

enum { LEFT, RIGHT };
enum { MAX_NODES = 26, SMALL_NODES = 5, LONGEST_IN_FILE = 900 };

static const char *const SIDES[2] = {"left", "right"};

typedef struct Node {
    char text[2];
    struct Node *parent, *children[2];
    binary_tree *tree;
} Node;

// Models live on the stack, where the search for leaks does not look. The root is the first node.
typedef struct {
    Node nodes[MAX_NODES];
    int count;
} Model;

static int shape_count(int nodes) {
    int count = nodes == 0;
    for (int left = 0; left < nodes; left++) count += shape_count(left) * shape_count(nodes - 1 - left);
    return count;
}

// Adds the subtree of `nodes` nodes that has the number `shape`, or a random one if that is -1.
static Node *add_shape(Model *model, Node *parent, int nodes, int shape) {
    if (nodes == 0) return NULL;
    Node *node = &model->nodes[model->count];
    *node = (Node){.text = {'a' + model->count++}, .parent = parent};

    int left = 0, left_shape = -1, right_shape = -1;
    if (shape < 0) {
        // With an odd number on each side, every node has two children or none.
        left = nodes > 1 ? 1 + 2 * lab_random(nodes / 2) : 0;
    } else {
        while (shape >= shape_count(left) * shape_count(nodes - 1 - left)) {
            shape -= shape_count(left) * shape_count(nodes - 1 - left);
            left++;
        }
        left_shape = shape % shape_count(left);
        right_shape = shape / shape_count(left);
    }
    node->children[LEFT] = add_shape(model, node, left, left_shape);
    node->children[RIGHT] = add_shape(model, node, nodes - 1 - left, right_shape);
    return node;
}

static bool is_leaf(const Node *node) { return !node->children[LEFT] && !node->children[RIGHT]; }

static int height_of(const Node *node) {
    if (!node) return -1;
    int left = height_of(node->children[LEFT]), right = height_of(node->children[RIGHT]);
    return 1 + (left > right ? left : right);
}

static int depth_of(const Node *node) { return node->parent ? 1 + depth_of(node->parent) : 0; }

static void draw_children(const Node *node, const char *margin) {
    for (int side = LEFT; side <= RIGHT && !is_leaf(node); side++) {
        const Node *child = node->children[side];
        lab_say("    %s%s %s\n", margin, side == LEFT ? "├─ left: " : "└─ right:", child ? child->text : "(empty)");

        char deeper[16 * MAX_NODES];
        snprintf(deeper, sizeof deeper, "%s%s         ", margin, side == LEFT ? "│" : " ");
        if (child) draw_children(child, deeper);
    }
}

static binary_tree *build(Node *node) {
    if (!node) return make_empty();
    if (is_leaf(node)) {
        node->tree = make_leaf(node->text);
    } else {
        binary_tree *left = build(node->children[LEFT]), *right = build(node->children[RIGHT]);
        node->tree = make_node(node->text, left, right);
    }
    if (!node->tree) {
        lab_next_case();
        lab_fail("This test needs a tree, but binary_tree_create_%s returned NULL.", is_leaf(node) ? "s" : "stt");
    }
    return node->tree;
}

static void build_and_draw(Model *model) {
    Node *root = model->nodes;
    lab_next_case();
    if (is_leaf(root)) {
        lab_say("The test made a leaf called a, with binary_tree_create_s(\"a\").\n");
    } else {
        lab_say("The test built this tree with binary_tree_create_s and binary_tree_create_stt:\n    a\n");
        draw_children(root, "");
    }
    build(root);
}

static void for_each_model(int small_nodes, void (*check)(Model *)) {
    for (int nodes = 1; nodes <= small_nodes; nodes++) {
        for (int shape = 0; shape < shape_count(nodes); shape++) {
            Model model = {.count = 0};
            add_shape(&model, NULL, nodes, shape);
            check(&model);
        }
    }
    for (int nodes = 7; nodes < MAX_NODES; nodes += 6) {
        Model model = {.count = 0};
        add_shape(&model, NULL, nodes, -1);
        check(&model);
    }
}

static void (*check_node)(Model *, Node *);

static void check_each_node(Model *model) {
    for (int n = 0; n < model->count; n++) {
        build_and_draw(model);
        check_node(model, &model->nodes[n]);
    }
}

// Gives `check` each node of each model, in a tree that is newly built.
static void for_each_node(void (*check)(Model *, Node *)) {
    check_node = check;
    for_each_model(SMALL_NODES, check_each_node);
}

// ---- Expectations

static void say_call(const char *function, const Node *node) {
    lab_say("Then it called binary_tree_%s on %s. ", function, node->text);
}

static void expect_truth(bool got, bool wanted) {
    if (got != wanted) lab_fail("That should return %s, but returned %s.", wanted ? "true" : "false", got ? "true" : "false");
}

static void expect_number(int got, int wanted) {
    if (got != wanted) lab_fail("That should return %d, but returned %d.", wanted, got);
}

static const char *name_of(const Model *model, const binary_tree *tree) {
    for (int n = 0; n < model->count; n++) {
        if (model->nodes[n].tree == tree) return model->nodes[n].text;
    }
    return tree ? "something else" : "NULL";
}

static void expect_node(const Model *model, binary_tree *got, const Node *wanted) {
    if (got != wanted->tree) lab_fail("That should return %s, but returned %s.", wanted->text, name_of(model, got));
}

static void expect_child(const Model *model, const Node *node, int side) {
    if (lab_avoids(side == LEFT ? "binary_tree_get_left" : "binary_tree_get_right")) return;
    say_call(side == LEFT ? "get_left" : "get_right", node);
    binary_tree *got = side == LEFT ? binary_tree_get_left(node->tree) : binary_tree_get_right(node->tree);
    if (node->children[side]) {
        expect_node(model, got, node->children[side]);
        return;
    }
    if (lab_avoids("binary_tree_is_empty")) return;
    lab_say("That should return an empty tree, so the test passed it to binary_tree_is_empty. ");
    expect_truth(binary_tree_is_empty(got), true);
}

static void expect_parent(Model *model, Node *node) {
    if (lab_avoids("binary_tree_get_parent")) return;
    say_call("get_parent", node);
    binary_tree *got = binary_tree_get_parent(node->tree);
    if (node->parent) {
        expect_node(model, got, node->parent);
    } else if (got && !binary_tree_is_empty(got)) {
        // An empty tree is as good a way as NULL to say that there is no parent.
        lab_fail("That should return NULL, but returned %s.", name_of(model, got));
    }
}

static void expect_text(binary_tree *tree, const char *wanted) {
    if (lab_avoids("binary_tree_get_string")) return;
    char *into = memset(malloc(MAX_STRING_SIZE), '#', MAX_STRING_SIZE);
    char *got = binary_tree_get_string(tree, into);
    if (strncmp(into, wanted, MAX_STRING_SIZE) == 0 && got == into) {
        free(into);
        return;
    }

    lab_say("\nThe test filled a buffer with #, and passed it to binary_tree_get_string. ");
    if (strncmp(into, wanted, MAX_STRING_SIZE) == 0) lab_fail("The text is right, but that buffer must be returned.");
    size_t same = 0;
    while (into[same] == wanted[same]) same++;
    size_t from = same > 30 ? same - 30 : 0;
    lab_say("They differ at index %zu.\n    expected: \"%s%.40s\"\n", same, from ? "..." : "", wanted + from);
    if (into[same] == '\n') lab_fail("Your text has a newline there.");
    lab_fail("    yours:    \"%s%.*s\"", from ? "..." : "", (int)(from + 40 < MAX_STRING_SIZE ? 40 : 31), into + from);
}

static char *text_of_length(int length) {
    char *text = calloc(length + 1, 1);
    for (int n = 0; n < length; n++) text[n] = n % 10 == 9 && n + 1 < length ? ' ' : 'a' + n % 10;
    return text;
}

// ---- The tree

static void test_create(void) {
    binary_tree *empty = make_empty();
    if (lab_avoids("binary_tree_is_empty")) return;
    lab_say("The test passed the result of binary_tree_create to binary_tree_is_empty. ");
    expect_truth(binary_tree_is_empty(empty), true);
}

// Makes nodes from a buffer that is then overwritten.
static void try_texts(const char *function, bool is_joined) {
    for (int length = 9; length < MAX_STRING_SIZE; length += 330) {
        char *buffer = text_of_length(length);
        lab_next_case();
        lab_say("The test gave binary_tree_%s a text of %d characters, and then wrote over its own copy of that text.",
                function, length);
        binary_tree *tree = is_joined ? binary_tree_create_stt(buffer, make_leaf("a"), make_leaf("b"))
                                      : binary_tree_create_s(buffer);
        if (!tree) lab_fail(" But your function had returned NULL.");
        memset(buffer, 'X', length);
        expect_text(tree, text_of_length(length));
    }
}

static void test_create_s(void) {
    try_texts("create_s", false);

    Model model = {.count = 0};
    Node *leaf = add_shape(&model, NULL, 1, 0);
    for (int side = LEFT; side <= RIGHT; side++) {
        build_and_draw(&model);
        expect_child(&model, leaf, side);
    }
}

static void check_links(Model *model, Node *node) {
    if (node->parent) expect_parent(model, node);
    for (int side = LEFT; side <= RIGHT; side++) {
        if (!node->children[side]) continue;
        build_and_draw(model);
        expect_child(model, node, side);
    }
}

static void test_create_stt(void) {
    for_each_node(check_links);
    try_texts("create_stt", true);
}

static void check_is_empty(Model *model, Node *node) {
    say_call("is_empty", node);
    expect_truth(binary_tree_is_empty(node->tree), false);
}

static void test_is_empty(void) {
    test_create();
    for_each_node(check_is_empty);
}

static void check_is_leaf(Model *model, Node *node) {
    say_call("is_leaf", node);
    expect_truth(binary_tree_is_leaf(node->tree), is_leaf(node));
}

static void test_is_leaf(void) {
    for_each_node(check_is_leaf);
    lab_next_case();
    lab_say("The test called binary_tree_is_leaf on an empty tree. ");
    expect_truth(binary_tree_is_leaf(make_empty()), false);
}

static void check_is_left(Model *model, Node *node) {
    say_call("is_left", node);
    expect_truth(binary_tree_is_left(node->tree), node->parent && node->parent->children[LEFT] == node);
}

static void check_is_right(Model *model, Node *node) {
    say_call("is_right", node);
    expect_truth(binary_tree_is_right(node->tree), node->parent && node->parent->children[RIGHT] == node);
}

static void check_is_root(Model *model, Node *node) {
    say_call("is_root", node);
    expect_truth(binary_tree_is_root(node->tree), !node->parent);
}

static void check_height(Model *model, Node *node) {
    say_call("height", node);
    expect_number(binary_tree_height(node->tree), height_of(node));
}

static void check_depth(Model *model, Node *node) {
    say_call("depth", node);
    expect_number(binary_tree_depth(node->tree), depth_of(node));
}

static void check_get_string(Model *model, Node *node) {
    lab_say("Then it asked for the text of %s.", node->text);
    expect_text(node->tree, node->text);
}

static void check_get_left(Model *model, Node *node) { expect_child(model, node, LEFT); }
static void check_get_right(Model *model, Node *node) { expect_child(model, node, RIGHT); }

static void check_get_root(Model *model, Node *node) {
    say_call("get_root", node);
    expect_node(model, binary_tree_get_root(node->tree), model->nodes);
}

// Gives `node` a new child called z, and returns the model of that.
static Node *replace_child(Model *model, Node *node, int side) {
    Node *fresh = &model->nodes[model->count];
    *fresh = (Node){.text = "z", .parent = node};
    build(fresh);

    lab_say("It made a leaf called z, and called binary_tree_set_%s(%s, z).\n", SIDES[side], node->text);
    if (side == LEFT) binary_tree_set_left(node->tree, fresh->tree);
    else binary_tree_set_right(node->tree, fresh->tree);
    return fresh;
}

static void check_set(Model *model, Node *node, int side) {
    Node *old = node->children[side];

    // Each look has a tree of its own, so that a failure tells of that look alone.
    for (int look = 0; look < 4; look++) {
        build_and_draw(model);
        Node *fresh = node->children[side] = replace_child(model, node, side);
        if (old && __asan_address_is_poisoned(old->tree)) {
            lab_fail("That freed the old child, %s. It should only be detached.", old->text);
        }

        if (look == 0) expect_child(model, node, side);
        if (look == 1) expect_child(model, node, !side);
        if (look == 2) expect_parent(model, fresh);
        if (look == 3 && old) {
            Node detached = *old;
            detached.parent = NULL;
            expect_parent(model, &detached);
        }
        node->children[side] = old;
    }
}

static void check_set_left(Model *model, Node *node) { check_set(model, node, LEFT); }
static void check_set_right(Model *model, Node *node) { check_set(model, node, RIGHT); }

// Only their places tell these two children apart.
static void try_twins(const char *function, bool (*is_on_side)(binary_tree *), int other_side) {
    binary_tree *twins[2] = {make_leaf("b"), make_leaf("b")};
    make_node("a", twins[LEFT], twins[RIGHT]);
    lab_next_case();
    lab_say("The test gave a node two children that have the same text, and called binary_tree_%s on the %s one. ",
            function, SIDES[other_side]);
    expect_truth(is_on_side(twins[other_side]), false);
}

static void test_is_left(void) {
    for_each_node(check_is_left);
    try_twins("is_left", binary_tree_is_left, RIGHT);
}

static void test_is_right(void) {
    for_each_node(check_is_right);
    try_twins("is_right", binary_tree_is_right, LEFT);
}

static void test_is_root(void) { for_each_node(check_is_root); }
static void test_height(void) { for_each_node(check_height); }
static void test_depth(void) { for_each_node(check_depth); }
static void test_get_string(void) { for_each_node(check_get_string); }
static void test_get_left(void) { for_each_node(check_get_left); }
static void test_get_right(void) { for_each_node(check_get_right); }
static void test_get_parent(void) { for_each_node(expect_parent); }
static void test_get_root(void) { for_each_node(check_get_root); }
static void test_set_left(void) { for_each_node(check_set_left); }
static void test_set_right(void) { for_each_node(check_set_right); }

// ---- Memory

static void destroy_root(Model *model) {
    build_and_draw(model);
    say_call("destroy", model->nodes);
    binary_tree_destroy(model->nodes->tree);
}

static void check_destroy_leaks(Model *model) {
    destroy_root(model);
    lab_check_leaks();
}

static void test_destroy_leaks(void) {
    // The other ways to make a node or an empty tree leave parts over, which would count as leaks.
    bool has_only_leaves = lab_avoids("binary_tree_create") || lab_avoids("binary_tree_create_stt");
    Model leaf = {.count = 0};
    add_shape(&leaf, NULL, 1, 0);

    if (has_only_leaves) check_destroy_leaks(&leaf);
    else for_each_model(2, check_destroy_leaks);
}

static void test_whole_life(void) {
    for_each_model(SMALL_NODES, destroy_root);

    for (int length = 1; length < MAX_STRING_SIZE; length += 499) {
        lab_next_case();
        lab_say("The test made a node and two leaves, each with a text of %d characters, and destroyed them.", length);
        char *text = text_of_length(length);
        binary_tree_destroy(make_node(text, make_leaf(text), make_leaf(text)));
    }

    lab_next_case();
    lab_say("The test destroyed an empty tree, and then made a leaf and destroyed that.");
    binary_tree_destroy(make_empty());
    binary_tree_destroy(make_leaf("a"));
}

// ---- Files

static bool can_be_saved(const Model *model) {
    for (const Node *node = model->nodes; node < model->nodes + model->count; node++) {
        if (!node->children[LEFT] != !node->children[RIGHT]) return false;
    }
    return true;
}

// The nodes of a model are in preorder already.
static char *file_of(const Model *model, char *into) {
    for (int n = 0; n < model->count; n++) {
        snprintf(into + 3 * n, 4, "%c%s\n", is_leaf(&model->nodes[n]) ? 'A' : 'Q', model->nodes[n].text);
    }
    return into;
}

// The streams are never closed here, in case the student's function has closed them.
static void expect_written(binary_tree *tree, const char *wanted) {
    lab_say("Then it called binary_tree_write.\n");
    binary_tree_write(tree, fopen("written.tree", "w"));
    fflush(NULL);

    const char *got = lab_read("written.tree");
    bool lacks_only_last_newline = strlen(got) + 1 == strlen(wanted) && strncmp(got, wanted, strlen(got)) == 0;
    if (strcmp(got, wanted) == 0 || lacks_only_last_newline) return;

    lab_say("The file should be:\n");
    lab_show(wanted);
    if (!*got) lab_fail("But your function wrote nothing to it.");
    lab_say("But it is:\n");
    lab_show(got);
    lab_fail("\n");
}

static void check_write(Model *model) {
    char file[4 * MAX_NODES];
    if (!can_be_saved(model)) return;
    build_and_draw(model);
    expect_written(model->nodes->tree, file_of(model, file));
}

static void test_write(void) {
    for_each_model(SMALL_NODES, check_write);
    lab_next_case();
    lab_say("The test made the question \"Is it 100%%s sure?\", over \"polar bear\" and \"Quail\".\n");
    binary_tree *no = make_leaf("polar bear"), *yes = make_leaf("Quail");
    expect_written(make_node("Is it 100%s sure?", no, yes), "QIs it 100%s sure?\nApolar bear\nAQuail\n");

    char file[MAX_STRING_SIZE], *text = text_of_length(LONGEST_IN_FILE);
    snprintf(file, sizeof file, "A%s\n", text);
    lab_next_case();
    lab_say("The test made a leaf with a text of %d characters.\n", LONGEST_IN_FILE);
    expect_written(make_leaf(text), file);
}

static binary_tree *read_file(const char *text) {
    FILE *file = fopen("given.tree", "w");
    fputs(text, file);
    fclose(file);

    lab_next_case();
    lab_say("The test gave binary_tree_create_f %s\n", *text ? "this file:" : "an empty file.");
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n");
        if (length == 0) lab_say("    (a blank line)\n");
        else if (length < 60) lab_say("    %.*s\n", length, line);
        else lab_say("    %.40s... (%d characters in all)\n", line, length);
        if (!line[length]) lab_say("Its last line has no newline.\n");
        line += length + (line[length] == '\n');
    }
    return binary_tree_create_f(fopen("given.tree", "r"));
}

static binary_tree *read_good_file(const char *text) {
    binary_tree *tree = read_file(text);
    if (!tree) lab_fail("That is a good tree, but your function returned NULL.");
    return tree;
}

static binary_tree *find(binary_tree *root, const Node *node) {
    if (!node->parent) return root;
    binary_tree *parent = find(root, node->parent);
    if (binary_tree_is_leaf(parent)) lab_fail("In your tree, %s has no children.", node->parent->text);
    return node->parent->children[LEFT] == node ? binary_tree_get_left(parent) : binary_tree_get_right(parent);
}

static void check_create_f(Model *model) {
    char file[4 * MAX_NODES];
    for (int n = 0; n < model->count && can_be_saved(model); n++) {
        const Node *node = &model->nodes[n];
        binary_tree *tree = find(read_good_file(file_of(model, file)), node);

        if (node->parent) {
            const char *side = SIDES[node->parent->children[RIGHT] == node];
            lab_say("Then it looked at the %s child of %s, which should be %s.", side, node->parent->text, node->text);
        } else {
            lab_say("Then it looked at the root.");
        }
        expect_text(tree, node->text);
        if (is_leaf(node) && !binary_tree_is_leaf(tree)) lab_fail(" That should be a leaf, but is not.");
    }
}

static void test_create_f(void) {
    for_each_model(SMALL_NODES, check_create_f);
    expect_text(read_good_file("Apolar bear\n"), "polar bear");
    expect_text(read_good_file("AQuail"), "Quail");

    char file[MAX_STRING_SIZE], *text = text_of_length(LONGEST_IN_FILE);
    snprintf(file, sizeof file, "A%s\n", text);
    expect_text(read_good_file(file), text);
}

// Refusing is worth nothing unless a good file is read.
#define GOOD_FILE "QBig?\nAant\nAcow\n"

static void test_refuses(void) {
    read_good_file(GOOD_FILE);
    for (const char *file; (file = lab_next_input());) {
        if (read_file(file)) lab_fail("That is not exactly one tree, so your function should return NULL. It did not.");
    }
}

static void test_create_f_leaks(void) {
    binary_tree *tree = read_good_file(GOOD_FILE);
    for (;;) {
        if (tree) {
            lab_say("Then it destroyed the tree.\n");
            binary_tree_destroy(tree);
        }
        lab_check_leaks();

        const char *file = lab_next_input();
        if (!file) return;
        tree = read_file(file);
    }
}

#define TEST(name) {#name, test_##name}

const struct lab_test lab_tests[] = {
    TEST(create),     TEST(create_s),   TEST(create_stt), TEST(is_empty),       TEST(is_leaf),
    TEST(is_left),    TEST(is_right),   TEST(is_root),    TEST(height),         TEST(depth),
    TEST(get_string), TEST(get_left),   TEST(get_right),  TEST(get_parent),     TEST(get_root),
    TEST(set_left),   TEST(set_right),  TEST(whole_life), TEST(destroy_leaks),  TEST(write),
    TEST(create_f),   TEST(refuses),    TEST(create_f_leaks), {NULL, NULL},
};
