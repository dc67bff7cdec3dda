// What a bot is told in each game. You need not change this file.
//
// Compare words such as "up" with strcmp, and not with ==. You may keep a word for a later turn,
// but the arrays in a view change, so copy any that you want to keep.
#ifndef PARLOUR_H
#define PARLOUR_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json.h"
#include "lines.h"

typedef struct {
    int x;
    int y;
} Position;

typedef struct {
    bool on_target;
    struct {
        bool right;
        bool up;
        bool down;
    } can_move;
} Senses;

// A maze or a level. The cell at x and y is rows[y][x].
typedef struct {
    char **rows;
    int width;
    int height;
} Grid;

// The tile at x and y is tiles[y][x], and the blank is 0.
typedef struct {
    int **tiles;
    int width;
    int height;
} Board;

typedef struct {
    const char *name;
    Position at;
    const char *heading;
    const char *state;
} Ghost;

typedef struct {
    Grid level;  // The level as it is now.
    Position at;
    const char *heading;
    const char **legal;
    int legal_count;
    Ghost *ghosts;
    int ghost_count;
    bool has_fruit;
    Position fruit;
    int score;
    int lives;
    int tick;          // The sixtieths of a second since the game began.
    int fright_ticks;  // The ticks until frightened ghosts recover.
} PacmanView;

// `ghost` must take one of the `legal` ways from the junction `at`.
typedef struct {
    Grid level;  // The level as it is now.
    Ghost ghost;
    Position at;
    Position pacman;
    const char *pacman_heading;
    const char **legal;
    int legal_count;
    Ghost *ghosts;
    int ghost_count;
    bool has_fruit;
    Position fruit;
    int score;
    int lives;
    int tick;          // The sixtieths of a second since the game began.
    int fright_ticks;  // The ticks until frightened ghosts recover.
} GhostView;

// Whether a navigator can go `way`, which is "right", "up" or "down".
static inline bool parlour_can_move(const Senses *senses, const char *way) {
    return (strcmp(way, "right") == 0 && senses->can_move.right) ||
           (strcmp(way, "up") == 0 && senses->can_move.up) ||
           (strcmp(way, "down") == 0 && senses->can_move.down);
}

// The position next to `from`, through a tunnel if need be.
static inline Position parlour_step(const Grid *level, Position from, const char *way) {
    Position next = from;

    if (strcmp(way, "right") == 0) {
        next.x = (from.x + 1) % level->width;
    } else if (strcmp(way, "left") == 0) {
        next.x = (from.x - 1 + level->width) % level->width;
    } else if (strcmp(way, "down") == 0) {
        next.y = (from.y + 1) % level->height;
    } else if (strcmp(way, "up") == 0) {
        next.y = (from.y - 1 + level->height) % level->height;
    }
    return next;
}

// The rest of this file turns Parlour's messages into calls of your function.

typedef struct {
    Json start;
    Json turn;
} ParlourMessages;

// Waits for the next turn. When there are no more, it frees the messages and returns false.
static inline bool parlour_next_turn(ParlourMessages *messages) {
    json_free(&messages->turn);

    for (char *line = parlour_read_line(); line != NULL; line = parlour_read_line()) {
        const char *next = line;
        Json message = json_read(&next);
        free(line);

        const Json *type = json_get(&message, "type");
        if (json_is(type, "turn")) {
            messages->turn = message;
            return true;
        } else if (json_is(type, "start")) {
            messages->start = message;
        } else {
            json_free(&message);
        }
    }

    json_free(&messages->start);
    return false;
}

static inline void parlour_answer(const char *answer) {
    // An answer may or may not come from malloc, so it cannot be freed here. Remembering it keeps
    // a leak checker from blaming the bot for that.
    static const char *volatile latest;
    latest = answer;

    if (latest == NULL) {
        parlour_fail("your function returned NULL, but every path must return a string");
    }
    fputs(latest, parlour_output);
    parlour_end_line();
}

// A copy of a word that outlives its message. Each different word is copied only once.
static inline const char *parlour_word(const Json *value) {
    static char **words = NULL;
    static int count = 0;

    const char *text = json_text(value);
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], text) == 0) {
            return words[i];
        }
    }

    words = parlour_resize(words, count + 1, sizeof(char *));
    words[count] = json_copy_text(text, strlen(text));
    return words[count++];
}

static inline Position parlour_position(const Json *pair) {
    if (pair->count != 2) {
        parlour_fail("a position is missing; is this bot for another game?");
    }
    return (Position){json_number(&pair->items[0]), json_number(&pair->items[1])};
}

// The rows themselves stay in the start message. The caller frees only the array of them.
static inline Grid parlour_grid(const Json *start) {
    const Json *rows = json_get(start, "rows");
    if (rows->count == 0) {
        parlour_fail("the rows are missing; is this bot for another game?");
    }

    Grid grid;
    grid.width = (int)strlen(json_text(&rows->items[0]));
    grid.height = rows->count;
    grid.rows = parlour_resize(NULL, grid.height, sizeof(char *));
    for (int y = 0; y < grid.height; y++) {
        grid.rows[y] = rows->items[y].text;
    }
    return grid;
}

static inline Board parlour_board(const Json *start) {
    const Json *rows = json_get(start, "board");
    if (rows->count == 0) {
        parlour_fail("the board is missing; is this bot for another game?");
    }

    Board board;
    board.width = rows->items[0].count;
    board.height = rows->count;
    board.tiles = parlour_resize(NULL, board.height, sizeof(int *));
    for (int y = 0; y < board.height; y++) {
        board.tiles[y] = parlour_resize(NULL, board.width, sizeof(int));
        for (int x = 0; x < board.width; x++) {
            board.tiles[y][x] = json_number(&rows->items[y].items[x]);
        }
    }
    return board;
}

static inline Ghost parlour_ghost(const Json *fields) {
    Ghost ghost;
    ghost.name = parlour_word(json_get(fields, "name"));
    ghost.at = parlour_position(json_get(fields, "at"));
    ghost.heading = parlour_word(json_get(fields, "heading"));
    ghost.state = parlour_word(json_get(fields, "state"));
    return ghost;
}

static inline void parlour_update_view(PacmanView *view, const ParlourMessages *messages) {
    const Json *turn = &messages->turn;

    if (view->level.rows == NULL) {
        view->level = parlour_grid(&messages->start);
    }
    const Json *eaten = json_get(turn, "eaten");
    for (int i = 0; i < eaten->count; i++) {
        Position pellet = parlour_position(&eaten->items[i]);
        view->level.rows[pellet.y][pellet.x] = ' ';
    }

    const Json *pacman = json_get(turn, "pacman");
    view->at = parlour_position(json_get(pacman, "at"));
    view->heading = parlour_word(json_get(pacman, "heading"));

    const Json *legal = json_get(turn, "legal");
    view->legal_count = legal->count;
    view->legal = parlour_resize(view->legal, legal->count, sizeof(char *));
    for (int i = 0; i < legal->count; i++) {
        view->legal[i] = parlour_word(&legal->items[i]);
    }

    const Json *ghosts = json_get(turn, "ghosts");
    view->ghost_count = ghosts->count;
    view->ghosts = parlour_resize(view->ghosts, ghosts->count, sizeof(Ghost));
    for (int i = 0; i < ghosts->count; i++) {
        view->ghosts[i] = parlour_ghost(&ghosts->items[i]);
    }

    const Json *fruit = json_get(turn, "fruit");
    view->has_fruit = fruit->count > 0;
    if (view->has_fruit) {
        view->fruit = parlour_position(fruit);
    }

    view->score = json_number(json_get(turn, "score"));
    view->lives = json_number(json_get(turn, "lives"));
    view->tick = json_number(json_get(turn, "tick"));
    view->fright_ticks = json_number(json_get(turn, "fright_ticks"));
}

static inline void parlour_free_view(PacmanView *view) {
    free(view->level.rows);
    free(view->legal);
    free(view->ghosts);
}

// A ghost is told all that Pac-Man is, and where it must choose.
static inline GhostView parlour_ghost_view(const PacmanView *pacman, const Json *turn) {
    GhostView view = {
        .level = pacman->level,
        .at = parlour_position(json_get(turn, "at")),
        .pacman = pacman->at,
        .pacman_heading = pacman->heading,
        .legal = pacman->legal,
        .legal_count = pacman->legal_count,
        .ghosts = pacman->ghosts,
        .ghost_count = pacman->ghost_count,
        .has_fruit = pacman->has_fruit,
        .fruit = pacman->fruit,
        .score = pacman->score,
        .lives = pacman->lives,
        .tick = pacman->tick,
        .fright_ticks = pacman->fright_ticks,
    };

    for (int i = 0; i < view.ghost_count; i++) {
        if (json_is(json_get(turn, "ghost"), view.ghosts[i].name)) {
            view.ghost = view.ghosts[i];
        }
    }
    return view;
}

static inline void parlour_play_navigate(const char *(*choose)(const Senses *)) {
    ParlourMessages messages = {0};

    while (parlour_next_turn(&messages)) {
        const Json *can_move = json_get(&messages.turn, "can_move");

        Senses senses;
        senses.on_target = json_is(json_get(&messages.turn, "on_target"), "true");
        senses.can_move.right = json_is(json_get(can_move, "right"), "true");
        senses.can_move.up = json_is(json_get(can_move, "up"), "true");
        senses.can_move.down = json_is(json_get(can_move, "down"), "true");
        parlour_answer(choose(&senses));
    }
}

static inline void parlour_play_maze(const char *(*solve)(const Grid *, Position, Position)) {
    ParlourMessages messages = {0};

    while (parlour_next_turn(&messages)) {
        Grid maze = parlour_grid(&messages.start);
        Position start = parlour_position(json_get(&messages.start, "start"));
        Position goal = parlour_position(json_get(&messages.start, "goal"));
        parlour_answer(solve(&maze, start, goal));
        free(maze.rows);
    }
}

static inline void parlour_play_slide(const char *(*solve)(const Board *)) {
    ParlourMessages messages = {0};

    while (parlour_next_turn(&messages)) {
        Board board = parlour_board(&messages.start);
        parlour_answer(solve(&board));

        for (int y = 0; y < board.height; y++) {
            free(board.tiles[y]);
        }
        free(board.tiles);
    }
}

static inline void parlour_play_pacman(const char *(*choose)(const PacmanView *)) {
    ParlourMessages messages = {0};
    PacmanView view = {0};

    while (parlour_next_turn(&messages)) {
        parlour_update_view(&view, &messages);
        parlour_answer(choose(&view));
    }
    parlour_free_view(&view);
}

static inline void parlour_play_ghosts(const char *(*choose)(const GhostView *)) {
    ParlourMessages messages = {0};
    PacmanView pacman = {0};

    while (parlour_next_turn(&messages)) {
        parlour_update_view(&pacman, &messages);
        GhostView view = parlour_ghost_view(&pacman, &messages.turn);
        parlour_answer(choose(&view));
    }
    parlour_free_view(&pacman);
}

#endif
