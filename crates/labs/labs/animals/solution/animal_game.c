#include "animal_game.h"

// The end of the input counts as a no, so that the game ends.
static char *read_line(char line[MAX_STRING_SIZE]) {
    fflush(stdout);
    if (!fgets(line, MAX_STRING_SIZE, stdin)) strcpy(line, "n");
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static bool ask(const char *question) {
    char answer[MAX_STRING_SIZE];
    printf("%s ", question);
    return read_line(answer)[0] == 'y';
}

// Returns a question over the wrong guess and the player's animal.
static binary_tree *learn(char *guess) {
    char animal[MAX_STRING_SIZE], question[MAX_STRING_SIZE];
    printf("Doh! What was the animal? ");
    read_line(animal);
    printf("What question separates %s from %s? ", animal, guess);
    read_line(question);

    binary_tree *old = binary_tree_create_s(guess), *taught = binary_tree_create_s(animal);
    if (ask("What is the correct answer for this animal?")) return binary_tree_create_stt(question, old, taught);
    return binary_tree_create_stt(question, taught, old);
}

static binary_tree *play_round(binary_tree *root) {
    char text[MAX_STRING_SIZE];
    binary_tree *at = root;
    while (!binary_tree_is_leaf(at)) {
        bool is_yes = ask(binary_tree_get_string(at, text));
        at = is_yes ? binary_tree_get_right(at) : binary_tree_get_left(at);
    }

    printf("Were you thinking of a %s", binary_tree_get_string(at, text));
    if (ask("?")) {
        puts("Great!");
        return root;
    }

    binary_tree *fork = learn(text);
    if (at == root) root = fork;
    else if (binary_tree_is_left(at)) binary_tree_set_left(binary_tree_get_parent(at), fork);
    else binary_tree_set_right(binary_tree_get_parent(at), fork);
    binary_tree_destroy(at);
    return root;
}

binary_tree *animal_game_play(binary_tree *root) {
    while (ask("\nShall we play a game?")) root = play_round(root);
    return root;
}
