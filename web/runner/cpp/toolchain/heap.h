// Part of `hooks.h`: small blocks of memory forgive and punish what those of glibc do.

#include <malloc.h>

IMPORT("freedTwice") void dolligi_freed_twice(void);
/** Only a recorded C program defines it. */
REPLACEABLE void dolligi_note_block(const void *block, size_t size);

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void __real_free(void *block);

enum { SMALL_BYTES = 1024, LEAST_BYTES = 24, HELD_BLOCKS = 8, SPOILED_BYTES = 2 * sizeof(void *) };

/** A size that was reckoned from that of a pointer is twice as large at a judge. */
static size_t with_room(size_t size) { return size <= SMALL_BYTES ? 2 * size + LEAST_BYTES : size; }

static void *noted(void *block, size_t size) {
    if (dolligi_note_block) dolligi_note_block(block, size);
    return block;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(with_room(size)), size); }

void *__wrap_calloc(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
    return noted(__real_calloc(1, with_room(bytes)), bytes);
}

void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, with_room(size)), size); }

/** The last few blocks are held back, so that freeing one again is noticed. */
void __wrap_free(void *block) {
    static void *held[HELD_BLOCKS];
    static unsigned oldest;
    // In a recording, a board that is freed at the end would seem to go wrong there.
    if (!block || dolligi_note_block) return;
    if (malloc_usable_size(block) > with_room(SMALL_BYTES)) return __real_free(block);
    for (int index = 0; index < HELD_BLOCKS; ++index) {
        if (held[index] == block) dolligi_freed_twice();
    }
    // glibc keeps two pointers of its own at the start of a free block.
    memset(block, 0x55, SPOILED_BYTES);
    __real_free(held[oldest]);
    held[oldest] = block;
    oldest = (oldest + 1) % HELD_BLOCKS;
}
