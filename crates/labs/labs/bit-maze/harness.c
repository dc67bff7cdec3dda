// The tests of the five functions. They keep each maze as text, and try the smallest first.
#include "lab.h"

void printEncodedMaze(int maze[], unsigned char dimension);
void printEncodedMazeWithPath(int maze[], int path[], unsigned char dimension);
void encode8by8Maze(char inputMaze[8][8], int encodedMaze[8]);
void merge8by8Mazes(int topLeft[8], int topRight[8], int bottomLeft[8], int bottomRight[8], int finalMaze[14]);
char isPathInMaze(int maze[], int path[], unsigned char dimension);

enum { MAX_SIZE = 32, TRIES = 6 };

// The tiles that `rows_of` takes for a 1. An X is a wall that the path crosses.
#define WALLS "@X"
#define PATH ".X"

// What an array holds before a function is asked to replace its contents.
#define OLD_VALUE 0x55555555

typedef struct {
    int size;
    char tiles[MAX_SIZE][MAX_SIZE + 1];
} Maze;

static Maze random_maze(int size, int percent_walls) {
    Maze maze = {.size = size};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) maze.tiles[y][x] = lab_random(100) < percent_walls ? '@' : ' ';
    }
    return maze;
}

static Maze walled(Maze maze) {
    int last = maze.size - 1;
    for (int n = 0; n <= last; n++) {
        maze.tiles[0][n] = maze.tiles[last][n] = maze.tiles[n][0] = maze.tiles[n][last] = '@';
    }
    return maze;
}

// Carves a path that wanders from x,y.
static void add_path(Maze *maze, int x, int y, int steps) {
    for (int step = 0; step < steps; step++) {
        maze->tiles[y][x] = '.';
        int *moving = lab_random(2) ? &x : &y;
        int next = *moving + (lab_random(2) ? 1 : -1);
        if (next >= 0 && next < maze->size) *moving = next;
    }
}

// The array is exactly as long as the maze, so that the sanitizer sees any step beyond it.
static int *rows_of(const Maze *maze, const char *ones) {
    int *rows = malloc(maze->size * sizeof *rows);
    for (int y = 0; y < maze->size; y++) {
        unsigned row = 0;
        for (int x = 0; x < maze->size; x++) row = row * 2 + (strchr(ones, maze->tiles[y][x]) != NULL);
        rows[y] = (int)row;
    }
    return rows;
}

static int *array_of(int length, int value) {
    int *array = malloc(length * sizeof *array);
    for (int n = 0; n < length; n++) array[n] = value;
    return array;
}

static void say_array(const char *name, const int *rows, int size) {
    char line[512] = "";
    for (int y = 0; y < size; y++) {
        const char *gap = y == 0 ? "" : size > 14 && y % 6 == 0 ? ",\n        " : ", ";
        size_t used = strlen(line);
        snprintf(line + used, sizeof line - used, "%s%d", gap, rows[y]);
    }
    lab_say("    %s = {%s}\n", name, line);
}

// Of a large maze, only the rows that are near `focus` are drawn.
static void say_row_near(const char *row, int length, int y, int focus, int size) {
    const int reach = size > 14 ? 4 : 15;
    if (abs(y - focus) < reach) lab_say("    %2d |%.*s|\n", y, length < 100 ? length : 100, row);
    if (abs(y - focus) == reach) lab_say("       ...\n");
}

static void say_maze_near(const Maze *maze, int focus) {
    for (int y = 0; y < maze->size; y++) say_row_near(maze->tiles[y], maze->size, y, focus, maze->size);
}

// ---- Printing

// Whether the printed `line` shows `row`, with each tile `width` characters wide.
static bool shows(const char *line, const char *row, int width) {
    int length = (int)strcspn(line, "\r\n"), size = (int)strlen(row);
    for (int x = 0; x < size || x * width < length; x++) {
        char wanted = x < size ? row[x] : ' ';
        bool is_shown = wanted == ' ';
        for (int at = x * width; at < (x + 1) * width && at < length; at++) {
            if (line[at] == wanted) is_shown = true;
            else if (line[at] != ' ') return false;
        }
        if (!is_shown) return false;
    }
    return true;
}

static const char *after_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

// Skips blank lines, and titles such as "The maze:".
static const char *next_row(const char *text) {
    for (; *text; text = after_line(text)) {
        size_t length = strcspn(text, "\r\n");
        bool is_title = strcspn(text, "aeiouAEIOU") < length && strcspn(text, "@") >= length;
        if (strspn(text, " ") < length && !is_title) break;
    }
    return text;
}

// The first row that is not printed properly. It is the maze's size if there are too many rows, and -1
// if all is well.
static int first_wrong_row(const Maze *maze, const char *printed, int width) {
    for (int y = 0; y < maze->size; y++) {
        if (shows("", maze->tiles[y], 1)) continue;
        printed = next_row(printed);
        if (!shows(printed, maze->tiles[y], width)) return y;
        printed = after_line(printed);
    }
    return *next_row(printed) ? maze->size : -1;
}

static void try_printing(const Maze *maze, bool has_path) {
    int *walls = rows_of(maze, WALLS), *path = rows_of(maze, PATH);
    lab_next_case();
    lab_say("The test called your function with a dimension of %d, and:\n", maze->size);
    say_array("maze", walls, maze->size);
    if (has_path) say_array("path", path, maze->size);

    if (!freopen("printed.txt", "w", stdout)) abort();
    if (has_path) printEncodedMazeWithPath(walls, path, maze->size);
    else printEncodedMaze(walls, maze->size);
    fflush(stdout);

    const char *printed = lab_read("printed.txt");
    int narrow = first_wrong_row(maze, printed, 1), wide = first_wrong_row(maze, printed, 2);
    if (narrow < 0 || wide < 0) return;

    int wrong = narrow > wide ? narrow : wide;
    lab_say("It should print these rows. The bars only show where each starts and ends.\n");
    say_maze_near(maze, wrong);
    if (strspn(printed, " \r\n") == strlen(printed)) lab_fail("It printed nothing that can be seen.");

    lab_say("It printed:\n");
    int y = 0;
    for (; *printed && y <= 2 * MAX_SIZE; printed = after_line(printed)) {
        int length = (int)strcspn(printed, "\r\n");
        if (length > 0) say_row_near(printed, length, y++, wrong, maze->size);
    }
    if (y == 1 && maze->size > 1) lab_say("That is only one line. Each row must end with a newline.\n");
    if (wrong == maze->size) lab_fail("That is too many rows.");
    lab_fail("The first difference is in row %d.", wrong);
}

static void try_printing_sizes(int smallest, int largest, bool has_path) {
    for (int size = smallest; size <= largest; size++) {
        for (int try = 0; try < TRIES; try++) {
            Maze maze = random_maze(size, try == 0 ? 0 : 50);
            if (try % 2 == 0) maze = walled(maze);
            if (has_path) add_path(&maze, try == 1 ? 0 : lab_random(size), lab_random(size), 2 * size - 1);
            try_printing(&maze, has_path);
        }
    }
}

static void print_small(void) { try_printing_sizes(1, MAX_SIZE - 1, false); }
static void print_widest(void) { try_printing_sizes(MAX_SIZE, MAX_SIZE, false); }
static void print_path_small(void) { try_printing_sizes(1, MAX_SIZE - 1, true); }
static void print_path_widest(void) { try_printing_sizes(MAX_SIZE, MAX_SIZE, true); }

// ---- Encoding and merging

static const char *drawn(int row, int size, char *into) {
    for (int x = 0; x < size; x++) into[x] = (unsigned)row >> (size - 1 - x) & 1 ? '@' : ' ';
    into[size] = '\0';
    return into;
}

// Fails unless `got` holds the rows of `maze` from `first` up to `end`.
static void expect_rows(const char *name, const Maze *maze, const int *got, int first, int end) {
    int *wanted = rows_of(maze, WALLS), size = maze->size;
    if (memcmp(wanted + first, got + first, (end - first) * sizeof *got) == 0) return;

    bool has_high_bits = false;
    lab_say("Afterwards, %s is not right:\n", name);
    lab_say("    row  %-*s  yours\n", size + 8, "expected");
    for (int y = first; y < end; y++) {
        char row[MAX_SIZE + 1];
        lab_say("    %3d  |%s| %-5d  |%s| %-5d%s\n", y, maze->tiles[y], wanted[y], drawn(got[y], size, row), got[y],
                got[y] == wanted[y] ? "" : "  <- wrong");
        has_high_bits |= (unsigned)got[y] >> size != 0;
    }
    if (has_high_bits) lab_fail("Some of your rows have bits set above the lowest %d. Those must be 0.", size);
    lab_fail("\n");
}

static void say_old_value(const char *name, int value) {
    if (value != 0) lab_say("Beforehand, every element of %s was %d. Your function must replace that, and not add to it.\n", name, value);
}

static void try_encoding(const Maze *maze, int old_value) {
    char (*input)[8] = malloc(8 * sizeof *input);
    lab_next_case();
    lab_say("The test called your function with this inputMaze:\n");
    for (int y = 0; y < 8; y++) {
        char *row = input[y];
        for (int x = 0; x < 8; x++) row[x] = maze->tiles[y][x] == '@';
        lab_say("    {%d, %d, %d, %d, %d, %d, %d, %d}\n", row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7]);
    }
    say_old_value("encodedMaze", old_value);

    int *encoded = array_of(8, old_value);
    encode8by8Maze(input, encoded);
    expect_rows("encodedMaze", maze, encoded, 0, 8);
}

static void try_encodings(int old_value) {
    for (int tile = 0; tile < 64; tile++) {
        Maze maze = random_maze(8, 0);
        maze.tiles[tile / 8][tile % 8] = '@';
        try_encoding(&maze, old_value);
    }
    for (int try = 0; try < 4 * TRIES; try++) {
        Maze maze = random_maze(8, 50);
        if (try % 2 == 0) maze = walled(maze);
        try_encoding(&maze, old_value);
    }
}

static void encode(void) { try_encodings(0); }

// The easier cases come first, so that the old value is blamed only if it matters.
static void encode_over_old(void) {
    encode();
    try_encodings(OLD_VALUE);
}

static void try_merging(const Maze corners[4], int first, int end, int old_value) {
    static const char *const names[4] = {"topLeft", "topRight", "bottomLeft", "bottomRight"};
    Maze merged = {.size = 14};
    for (int y = 0; y < 14; y++) {
        for (int x = 0; x < 14; x++) {
            const Maze *corner = &corners[2 * (y / 7) + x / 7];
            merged.tiles[y][x] = corner->tiles[y < 7 ? y : y - 6][x < 7 ? x : x - 6];
        }
    }

    lab_next_case();
    lab_say("The test called your function with these four mazes:\n");
    lab_say("    %-16s %-16s %-16s %s\n", names[0], names[1], names[2], names[3]);
    int *rows[4];
    for (int n = 0; n < 4; n++) rows[n] = rows_of(&corners[n], WALLS);
    for (int y = 0; y < 8; y++) {
        lab_say("    %s %-7d %s %-7d %s %-7d %s %d\n", corners[0].tiles[y], rows[0][y], corners[1].tiles[y], rows[1][y],
                corners[2].tiles[y], rows[2][y], corners[3].tiles[y], rows[3][y]);
    }
    say_old_value("finalMaze", old_value);

    int *result = array_of(14, old_value);
    merge8by8Mazes(rows[0], rows[1], rows[2], rows[3], result);
    expect_rows("finalMaze", &merged, result, first, end);
    for (int n = 0; n < 4 && old_value != 0; n++) expect_rows(names[n], &corners[n], rows[n], 0, 8);
}

static void try_merges(int first, int end, int old_value) {
    // Empty rooms come first, then rooms with a few walls, and then real mazes.
    for (int percent = 0; percent <= 60; percent += 2) {
        Maze corners[4];
        for (int n = 0; n < 4; n++) corners[n] = walled(random_maze(8, percent));
        try_merging(corners, first, end, old_value);
    }
}

static void merge_top(void) { try_merges(0, 7, 0); }
static void merge_bottom(void) { try_merges(7, 14, 0); }

static void merge_again(void) {
    merge_top();
    merge_bottom();
    try_merges(0, 14, OLD_VALUE);
}

// ---- Fitting

// The path passes through `row`.
static void try_fitting(const Maze *maze, int row, int wanted) {
    int *walls = rows_of(maze, WALLS), *path = rows_of(maze, PATH);
    lab_next_case();
    lab_say("The test called your function with a dimension of %d, and:\n", maze->size);
    say_array("maze", walls, maze->size);
    say_array("path", path, maze->size);

    int got = isPathInMaze(walls, path, maze->size);
    if (got == wanted) return;

    lab_say(wanted ? "The path, drawn as dots, touches no wall:\n" : "The path crosses a wall at the X:\n");
    say_maze_near(maze, row);
    lab_say("So it should return %d, but it returned %d.", wanted, got);
    if (got == '0' || got == '1') lab_fail(" That is the character '%c'. Return a number instead.", got);
    lab_fail("\n");
}

// Tries a path that fits, and then the same path with a wall on its first tile.
static void try_fitting_at(int size, int x, int y, bool is_busy) {
    Maze maze = random_maze(size, is_busy ? 50 : 0);
    add_path(&maze, x, y, is_busy ? size : 1);
    try_fitting(&maze, y, 1);
    maze.tiles[y][x] = 'X';
    try_fitting(&maze, y, 0);
}

static void try_fitting_sizes(int smallest, int largest) {
    for (int size = smallest; size <= largest; size++) {
        // The two diagonals pass through every row, every column and every corner.
        for (int is_busy = 0; is_busy <= 1; is_busy++) {
            for (int n = 0; n < size; n++) {
                if (size > 14 && size < MAX_SIZE && n > 0 && n < size - 1) continue;
                try_fitting_at(size, n, n, is_busy);
                try_fitting_at(size, size - 1 - n, n, is_busy);
            }
        }
    }
}

static void fits_small(void) { try_fitting_sizes(1, MAX_SIZE - 1); }
static void fits_widest(void) { try_fitting_sizes(MAX_SIZE, MAX_SIZE); }

const struct lab_test lab_tests[] = {
    {"print_small", print_small},
    {"print_widest", print_widest},
    {"print_path_small", print_path_small},
    {"print_path_widest", print_path_widest},
    {"encode", encode},
    {"encode_over_old", encode_over_old},
    {"merge_top", merge_top},
    {"merge_bottom", merge_bottom},
    {"merge_again", merge_again},
    {"fits_small", fits_small},
    {"fits_widest", fits_widest},
    {NULL, NULL},
};
