// C that is compiled once and linked into every solution. `host.ts` has what it imports.
// The linker sends calls of NAME to `__wrap_NAME`, and those of `__real_NAME` to the library.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IMPORT(name) __attribute__((import_module("dolligi"), import_name(name)))
// A solution may define its own.
#define REPLACEABLE __attribute__((weak))

// Time

IMPORT("checkTime") void dolligi_check_time(void);

/** `instance.ts` wipes the stack as far as this. */
uintptr_t dolligi_deepest_frame = UINTPTR_MAX;

/** Called in every block of the learner's code, so that an endless loop ends itself. WebKit cannot end it. */
void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (frame < dolligi_deepest_frame) dolligi_deepest_frame = frame;
    if (++blocks % 65536 == 0) dolligi_check_time();
}

// Trials of hazards

IMPORT("isTrial") int dolligi_ask_is_trial(void);
int dolligi_is_trial;

/** What goes wrong when C and C++ streams are mixed depends on the buffers, so a trial has glibc's. */
__attribute__((constructor(99))) static void begin(void) {
    enum { GLIBC_BUFFER = 4096, MUSL_RESERVE = 8 };
    static char input[GLIBC_BUFFER + MUSL_RESERVE], output[GLIBC_BUFFER + MUSL_RESERVE];
    dolligi_is_trial = dolligi_ask_is_trial();
    if (!dolligi_is_trial) return;
    setvbuf(stdin, input, _IOFBF, sizeof input);
    setvbuf(stdout, output, _IOFBF, sizeof output);
}

// The compiler's checks

typedef struct { const char *file; unsigned line, column; } Place;
typedef struct { unsigned short kind, is_signed : 1, log2_bits : 15; } IntegerType;
typedef struct { Place place; const void *array_type; const IntegerType *index_type; } Overrun;

IMPORT("overrun") void dolligi_overrun(unsigned line, int index);
IMPORT("nullPointer") void dolligi_null_pointer(unsigned line);

/** An index past a plain array. The program goes on, as it does at a judge. */
void __ubsan_handle_out_of_bounds(Overrun *overrun, uintptr_t index) {
    const int comes_by_address = overrun->index_type->log2_bits > 5;
    dolligi_overrun(overrun->place.line, comes_by_address ? *(long long *)index : (int)index);
}

void __ubsan_handle_type_mismatch_v1(Place *place, uintptr_t pointer) {
    if (!pointer) dolligi_null_pointer(place->line);
}

void __ubsan_handle_pointer_overflow(Place *place, uintptr_t base, uintptr_t result) {
    if (!base && result) dolligi_null_pointer(place->line);
}

// Exceptions can be thrown, but not caught.

IMPORT("thrown") void dolligi_thrown(const char *mangled_type);
typedef struct { const void *methods; const char *name; } TypeInfo;

void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *exception) { free(exception); }
void __cxa_throw(void *exception, const TypeInfo *type, void *destructor) { dolligi_thrown(type->name); }
void __cxa_rethrow(void) { abort(); }

// Leftovers of local testing

IMPORT("open") int dolligi_open(const char *path, int is_for_writing);
IMPORT("reopen") void dolligi_reopen(const char *path);
IMPORT("system") void dolligi_system(const char *command);

FILE *__wrap_fopen(const char *path, const char *mode) {
    const int descriptor = dolligi_open(path, *mode != 'r');
    return descriptor < 0 ? NULL : fdopen(descriptor, *mode == 'r' ? "r" : "w");
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    if (path && (stream == stdin || stream == stdout)) dolligi_reopen(path);
    return stream;
}

int __wrap_system(const char *command) {
    if (command) dolligi_system(command);
    return 0;
}

REPLACEABLE char *gets(char *line) {
    int c = getchar();
    if (c == EOF) return NULL;
    char *end = line;
    for (; c != EOF && c != '\n'; c = getchar()) *end++ = c;
    *end = '\0';
    return line;
}

#include "formats.h"
#include "heap.h"
