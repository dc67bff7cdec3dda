// What every harness in C or C++ shares. A harness includes this once, and defines `lab_tests`.
//
// The harness is linked with the student's code. If LAB_TEST is set, it runs that test before `main`
// can start. It describes each case in lab-report.txt before trying it, so that a crash or an endless
// loop leaves behind the input that caused it. The last line of a finished report is its verdict.
//
// In a report, a line that starts with four spaces is shown as it is. Any other is a paragraph.
#ifndef LAB_H
#define LAB_H

#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LAB_FORMAT __attribute__((format(printf, 1, 2)))

struct lab_test {
    const char *name;
    void (*run)(void);
};

// The harness's tests. The last has no name.
extern const struct lab_test lab_tests[];

static int lab_report = -1;

static inline void lab_write(const char *format, va_list values) {
    if (lab_report < 0) lab_report = open("lab-report.txt", O_WRONLY | O_CREAT | O_APPEND, 0600);
    vdprintf(lab_report, format, values);
}

// Adds to the description of the case.
LAB_FORMAT static inline void lab_say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    lab_write(format, values);
    va_end(values);
}

// Forgets the last case, which has passed.
static inline void lab_next_case(void) {
    if (lab_report >= 0 && ftruncate(lab_report, 0) != 0) abort();
}

// Adds the last words, and ends the test as failed.
LAB_FORMAT __attribute__((noreturn)) static inline void lab_fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    lab_write(format, values);
    va_end(values);
    lab_say("\n@failed\n");
    _exit(0);
}

// Shows some text as it is, up to a screenful.
static inline void lab_show(const char *text) {
    for (int lines = 0; *text; lines++) {
        int length = (int)strcspn(text, "\n");
        if (lines == 40) {
            lab_say("    (and more)\n");
            return;
        }
        lab_say("    %.*s\n", length < 120 ? length : 120, text);
        text += length + (text[length] == '\n');
    }
}

// Fails if memory has been lost. Parlour adds where it was allocated.
static inline void lab_check_leaks(void) {
#ifdef __linux__
    if (__lsan_do_recoverable_leak_check()) lab_fail("\n");
#endif
}

// The first megabyte of a file, until the next call. A missing file is empty.
static inline const char *lab_read(const char *name) {
    static char text[1 << 20];
    FILE *file = fopen(name, "rb");
    size_t length = file ? fread(text, 1, sizeof text - 1, file) : 0;
    if (file) fclose(file);
    text[length] = '\0';
    return text;
}

// The next of the test's `inputs` or `mazes` in lab.toml, or NULL after the last.
static inline const char *lab_next_input(void) {
    static char inputs[1 << 20];
    static ssize_t length = -1, next;
    if (length < 0) length = read(open("lab-inputs", O_RDONLY), inputs, sizeof inputs);
    if (next >= length) return NULL;

    const char *input = inputs + next;
    next += (ssize_t)strlen(input) + 1;
    return input;
}

// Whether the test should do without this function, which is missing or crashes. It has lost its own
// points already, and should cost no others.
static inline bool lab_avoids(const char *function) {
    const char *avoided = getenv("LAB_AVOID");
    return avoided && strcmp(avoided, function) == 0;
}

// A number below `bound`. The numbers are the same in every run, so that marks repeat.
static inline int lab_random(int bound) {
    static unsigned long long state = 1;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((state >> 33) % (unsigned)bound);
}

// Parlour puts a call to this in the place of any function that the student has not defined.
#ifdef __cplusplus
extern "C"
#endif
void lab_missing(const char *name) {
    lab_say("\n@missing %s\n", name);
    _exit(0);
}

static void lab_start(void) {
    // What a program has printed must not be lost if it is stopped.
    setvbuf(stdout, NULL, _IONBF, 0);

    const char *wanted = getenv("LAB_TEST");
    if (!wanted) return;

    for (const struct lab_test *test = lab_tests; test->name; test++) {
        if (strcmp(test->name, wanted) != 0) continue;
        test->run();
        lab_next_case();
        lab_say("@passed\n");
        _exit(0);
    }
    lab_fail("The harness has no test called %s.", wanted);
}

// The harness is linked last, so this runs after the student's global variables have been made.
#ifdef __cplusplus
static const bool lab_has_started = (lab_start(), true);
#else
__attribute__((constructor)) static void lab_before_main(void) { lab_start(); }
#endif

#endif
