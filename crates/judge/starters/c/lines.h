// Reads and writes the lines that pass between a bot and Parlour. You need not change this file.
#ifndef PARLOUR_LINES_H
#define PARLOUR_LINES_H

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#define PARLOUR_SHARED __declspec(selectany)
#else
#include <unistd.h>
#define PARLOUR_SHARED __attribute__((weak))
// <stdio.h> hides this POSIX function under -std=c11.
FILE *fdopen(int descriptor, const char *mode);
#endif

// The real output. The linker keeps one copy, however many files include this one.
PARLOUR_SHARED FILE *parlour_output = NULL;

static inline void parlour_fail(const char *problem) {
    fprintf(stderr, "error: %s\n", problem);
    exit(EXIT_FAILURE);
}

// Only answers may go to the real output, so printf is sent to the side pane.
// This runs before main does.
__attribute__((constructor)) static void parlour_keep_output(void) {
    if (parlour_output != NULL) {
        return;
    }

    parlour_output = fdopen(dup(1), "w");
    if (parlour_output == NULL || dup2(2, 1) == -1) {
        parlour_fail("cannot open the standard output");
    }
    setvbuf(stdout, NULL, _IONBF, 0);
}

// Makes an array of `count` items from `old`, which may be NULL.
static inline void *parlour_resize(void *old, size_t count, size_t item_size) {
    // Asking for no bytes at all could give NULL, which would look like a failure.
    void *array = realloc(old, count > 0 ? count * item_size : 1);
    if (array == NULL) {
        parlour_fail("out of memory");
    }
    return array;
}

// The next line from Parlour, or NULL if there are no more. The caller frees it.
static inline char *parlour_read_line(void) {
    int letter = getchar();
    if (letter == EOF) {
        return NULL;
    }

    size_t length = 0;
    size_t capacity = 256;
    char *line = parlour_resize(NULL, capacity, 1);

    for (; letter != '\n' && letter != EOF; letter = getchar()) {
        if (length + 1 == capacity) {
            capacity *= 2;
            line = parlour_resize(line, capacity, 1);
        }
        if (letter != '\r') {
            line[length++] = (char)letter;
        }
    }
    line[length] = '\0';
    return line;
}

// Ends the line that has been written to `parlour_output`, and sends it.
static inline void parlour_end_line(void) {
    fputc('\n', parlour_output);
    fflush(parlour_output);
}

#endif
