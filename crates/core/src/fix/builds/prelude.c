struct dolligi_bytes { char *start; unsigned length; };
signed dolligi_read(signed, struct dolligi_bytes *, signed) __asm__("readv");
signed dolligi_write(signed, struct dolligi_bytes *, signed) __asm__("writev");
void dolligi_exit(signed) __asm__("_Exit");
static char dolligi_on[@EDITS@];
static signed dolligi_fuel;
__attribute__((constructor(101))) static void dolligi_start(void) {
    char header[@HEADER@];
    struct dolligi_bytes bytes = {header, sizeof header};
    dolligi_read(0, &bytes, 1);
    signed number = 0;
    for (char *next = header; *next != '\n'; next++) {
        if (*next != ' ') { number = number * 10 + (*next - '0'); continue; }
        if (dolligi_fuel == 0) dolligi_fuel = number; else dolligi_on[number] = 1;
        number = 0;
    }
}
static char dolligi_tick(signed cost) {
    dolligi_fuel -= cost;
    if (dolligi_fuel < 0) {
        char spent[] = "@SPENT@";
        struct dolligi_bytes bytes = {spent, sizeof spent - 1};
        dolligi_write(1, &bytes, 1);
        dolligi_exit(0);
    }
    return 0;
}
#define memset __builtin_memset
#define freopen(path, mode, stream) (stream)
