// What an instrumented C solution calls. It only says where its variables are; `values.ts` reads them.

DOLLIGI_IMPORT("enter") int dolligi_enter(const char *function);
DOLLIGI_IMPORT("leave") void dolligi_leave(int *frame);
DOLLIGI_IMPORT("keep") void dolligi_keep(int count);
DOLLIGI_IMPORT("step") void dolligi_step(int line);
DOLLIGI_IMPORT("declare")
void dolligi_declare(const char *name, int id, const volatile void *address, unsigned size, unsigned row_size);
DOLLIGI_IMPORT("allocated") void dolligi_allocated(const void *block, unsigned size);

// The pointer is there for the debug information, in which `types.ts` finds its type by the id.
#define DOLLIGI_DECLARE(name, id, variable, size, row_size) \
    ({ __auto_type dolligi_variable_##id = &variable; dolligi_declare(name, id, dolligi_variable_##id, size, row_size); })

/** `heap.h` calls this if it is defined. */
void dolligi_note_block(const void *block, __SIZE_TYPE__ size) { dolligi_allocated(block, size); }
