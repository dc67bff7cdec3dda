// The commands of the mms simulator. You need not change this file.
#ifndef MMS_H
#define MMS_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"

// Gives any command that has no reply. Write it as you would for printf, but with no newline.
static inline void mms_tell(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(parlour_output, format, values);
    va_end(values);
    parlour_end_line();
}

// Gives any command that has a reply, in the same way. The reply lasts until the next command.
static inline const char *mms_ask(const char *format, ...) {
    static char *reply = NULL;

    va_list values;
    va_start(values, format);
    vfprintf(parlour_output, format, values);
    va_end(values);
    parlour_end_line();

    free(reply);
    reply = parlour_read_line();
    if (reply == NULL) {
        exit(EXIT_SUCCESS);
    }
    return reply;
}

static inline int mms_maze_width(void) {
    return atoi(mms_ask("mazeWidth"));
}

static inline int mms_maze_height(void) {
    return atoi(mms_ask("mazeHeight"));
}

static inline bool mms_wall_front(void) {
    return strcmp(mms_ask("wallFront"), "true") == 0;
}

static inline bool mms_wall_left(void) {
    return strcmp(mms_ask("wallLeft"), "true") == 0;
}

static inline bool mms_wall_right(void) {
    return strcmp(mms_ask("wallRight"), "true") == 0;
}

// Returns false if it met a wall.
static inline bool mms_move_forward(int cells) {
    return strcmp(mms_ask("moveForward %d", cells), "ack") == 0;
}

static inline void mms_turn_left(void) {
    mms_ask("turnLeft");
}

static inline void mms_turn_right(void) {
    mms_ask("turnRight");
}

static inline bool mms_has_finished_a_run(void) {
    return strcmp(mms_ask("getStat best-run-turns"), "-1") != 0;
}

// `side` is one of the letters nesw.
static inline void mms_set_wall(int x, int y, char side) {
    mms_tell("setWall %d %d %c", x, y, side);
}

// `color` is one of the letters kbacgorwyBCAGRYOV.
static inline void mms_set_color(int x, int y, char color) {
    mms_tell("setColor %d %d %c", x, y, color);
}

static inline void mms_set_text(int x, int y, const char *text) {
    mms_tell("setText %d %d %s", x, y, text);
}

#endif
