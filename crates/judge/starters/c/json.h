// As much of JSON as Parlour's messages use. You need not change this file.
#ifndef PARLOUR_JSON_H
#define PARLOUR_JSON_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"

typedef struct Json {
    char *key;           // Its name, if it is in an object.
    char *text;          // A string's contents, or how a number or a word is spelt.
    struct Json *items;  // What is in an array or an object.
    int count;           // How many items there are.
} Json;

// The field called `key`, or an empty value if there is none.
static inline const Json *json_get(const Json *object, const char *key) {
    static const Json missing = {NULL, NULL, NULL, 0};

    for (int i = 0; i < object->count; i++) {
        const Json *item = &object->items[i];
        if (item->key != NULL && strcmp(item->key, key) == 0) {
            return item;
        }
    }
    return &missing;
}

static inline const char *json_text(const Json *value) {
    return value->text != NULL ? value->text : "";
}

static inline bool json_is(const Json *value, const char *text) {
    return strcmp(json_text(value), text) == 0;
}

static inline int json_number(const Json *value) {
    return atoi(json_text(value));
}

static inline void json_free(Json *value) {
    for (int i = 0; i < value->count; i++) {
        json_free(&value->items[i]);
    }
    free(value->key);
    free(value->text);
    free(value->items);
}

static inline char *json_copy_text(const char *text, size_t length) {
    char *copy = parlour_resize(NULL, length + 1, 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

// The functions below read what `*next` points to, and move `*next` past it.

static inline Json json_read(const char **next);

// Skips any spaces, and then reads `symbol` if it is there.
static inline bool json_take(const char **next, char symbol) {
    *next += strspn(*next, " \t");
    if (**next != symbol) {
        return false;
    }
    *next += 1;
    return true;
}

static inline void json_expect(const char **next, char symbol) {
    if (!json_take(next, symbol)) {
        parlour_fail("the input is not a message from Parlour; README.md says how to run a bot");
    }
}

// Reads a string after its opening quote. No text that a bot uses has an escape, so escapes are
// left as they are.
static inline char *json_read_string(const char **next) {
    const char *text = *next;
    size_t length = 0;
    while (text[length] != '"' && text[length] != '\0') {
        bool is_escape = text[length] == '\\' && text[length + 1] != '\0';
        length += is_escape ? 2 : 1;
    }

    *next += length;
    json_expect(next, '"');
    return json_copy_text(text, length);
}

// Reads an array or an object after its opening bracket.
static inline Json json_read_items(const char **next, char closing) {
    Json all = {NULL, NULL, NULL, 0};
    int capacity = 0;

    while (!json_take(next, closing)) {
        if (all.count > 0) {
            json_expect(next, ',');
        }
        if (all.count == capacity) {
            capacity = 2 * capacity + 2;
            all.items = parlour_resize(all.items, capacity, sizeof(Json));
        }

        char *key = NULL;
        if (closing == '}') {
            json_expect(next, '"');
            key = json_read_string(next);
            json_expect(next, ':');
        }

        Json item = json_read(next);
        item.key = key;
        all.items[all.count++] = item;
    }
    return all;
}

// Reads any value. The caller frees it with json_free.
static inline Json json_read(const char **next) {
    Json value = {NULL, NULL, NULL, 0};

    if (json_take(next, '{')) {
        value = json_read_items(next, '}');
    } else if (json_take(next, '[')) {
        value = json_read_items(next, ']');
    } else if (json_take(next, '"')) {
        value.text = json_read_string(next);
    } else {
        size_t length = strcspn(*next, ",]} \t");
        value.text = json_copy_text(*next, length);
        *next += length;
    }
    return value;
}

#endif
