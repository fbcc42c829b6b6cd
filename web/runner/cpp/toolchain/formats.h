// Part of `hooks.h`: printf and scanf as at a judge, where a `long` has 64 bits and a small number is no address.

IMPORT("notAnAddress") void dolligi_not_an_address(const char *function, uintptr_t value);

/** The lowest addresses are the far end of the stack here, and belong to no program at a judge. */
enum { LOWEST_ADDRESS = 1 << 20 };

static int is_one_of(char c, const char *set) { return c && strchr(set, c); }

/** Copies the text up to the next conversion, with its `%`. Returns whether there is one. */
static int copy_to_conversion(const char **from, char **to) {
    while (**from && **from != '%') *(*to)++ = *(*from)++;
    **to = **from;
    if (!**from) return 0;
    ++*from, ++*to;
    return 1;
}

/** Adds an argument to a `va_list`, which here is a buffer with each value at a multiple of its size. */
static char *add_argument(char *end, const void *value, size_t size) {
    end += -(uintptr_t)end % size;
    memcpy(end, value, size);
    return end + size;
}

int __real_vfprintf(FILE *stream, const char *format, va_list arguments);

/** `support.h` explains the slots. */
int __wrap_vfprintf(FILE *stream, const char *format, va_list slots) {
    const uintptr_t SLOTTED = 1u << 31;
    if (!((uintptr_t)format & SLOTTED)) return __real_vfprintf(stream, format, slots);
    const char *from = (const char *)((uintptr_t)format - SLOTTED);
    char own_format[2 * strlen(from) + 1], *to = own_format;
    long double arguments[strlen(from) + 1];
    char *end = (char *)arguments;
    while (copy_to_conversion(&from, &to)) {
        for (; is_one_of(*from, "-+ #'0123456789.*h"); *to++ = *from++) {
            if (*from == '*') end = add_argument(end, &(long long){va_arg(slots, long long)}, sizeof(int));
        }
        const char length = is_one_of(*from, "lLqjzt") ? *from : '\0';
        while (is_one_of(*from, "lLqjzt")) ++from;
        if (length == 'L' && is_one_of(*from, "aAeEfFgG")) {
            *to++ = 'L';
            end = add_argument(end, &(long double){va_arg(slots, long double)}, sizeof(long double));
        } else if (*from != '%') {
            const int is_long = length && is_one_of(*from, "diouxX");
            if (is_long) to = stpcpy(to, "ll");
            else if (length) *to++ = 'l';
            const size_t size = is_long || is_one_of(*from, "aAeEfFgG") ? sizeof(long long) : sizeof(int);
            const long long value = va_arg(slots, long long);
            if (*from == 's' && value > 0 && value < LOWEST_ADDRESS) dolligi_not_an_address("printf", value);
            end = add_argument(end, &value, size);
        }
        if (*from) *to++ = *from++;
    }
    return __real_vfprintf(stream, own_format, (va_list)arguments);
}

int __real_vfscanf(FILE *stream, const char *format, va_list targets);

int __wrap_vfscanf(FILE *stream, const char *from, va_list targets) {
    char own_format[2 * strlen(from) + 1], *to = own_format;
    char conversions[strlen(from) + 1];
    int wanted = 0;
    while (copy_to_conversion(&from, &to)) {
        const int has_target = *from != '*' && *from != '%';
        while (is_one_of(*from, "*0123456789")) *to++ = *from++;
        if (has_target) conversions[wanted++] = *from;
        if (*from == 'l' && is_one_of(from[1], "diouxX")) *to++ = 'l';
        if (*from) *to++ = *from++;
    }
    const int count = __real_vfscanf(stream, own_format, targets);
    // This library skips a null target without counting it. glibc does so only for text.
    for (int index = 0; index <= count && index < wanted; ++index) {
        const uintptr_t target = va_arg(targets, uintptr_t);
        const int is_skipped = !target && is_one_of(conversions[index], "cs[");
        if (target < LOWEST_ADDRESS && !is_skipped) dolligi_not_an_address("scanf", target);
    }
    return count;
}
