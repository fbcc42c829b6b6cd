// Compiled into every solution.

#define DOLLIGI_IMPORT(name) extern "C" __attribute__((import_module("dolligi"), import_name(name)))
#define DOLLIGI_HOOK extern "C" inline __attribute__((used, no_sanitize("coverage")))

// Leftovers of local testing do nothing. The linker's --wrap sends the calls here.
DOLLIGI_HOOK void *__wrap_freopen(const char *, const char *, void *stream) { return stream; }
DOLLIGI_HOOK int __wrap_system(const char *) { return 0; }

// Called in every block of the learner's code, so that an endless loop ends itself. WebKit cannot end it.
DOLLIGI_IMPORT("checkTime") void dolligi_check_time();
DOLLIGI_HOOK void __sanitizer_cov_trace_pc() {
    static unsigned blocks;
    if (++blocks % 65536 == 0) dolligi_check_time();
}

// Called for an index past a plain array. The program goes on, as it does at a judge.
DOLLIGI_IMPORT("overrun") void dolligi_overrun(unsigned line, int index);
struct DolligiIndexType { unsigned short kind, info; };
struct DolligiOverrun { const char *file; unsigned line, column; const void *array; const DolligiIndexType *index; };
DOLLIGI_HOOK void __ubsan_handle_out_of_bounds(DolligiOverrun *at, unsigned long index) {
    const char *file = at->file, *solution = "solution.cpp";
    while (*file && *file == *solution) ++file, ++solution;
    // An index of 64 bits comes by its address.
    if (!*file) dolligi_overrun(at->line, at->index->info >> 1 > 5 ? (int)*(long long *)index : (int)index);
}

// What GCC's library offers beyond the standard.
namespace std {
template <class T> constexpr T __gcd(T a, T b, int = 0) { return b == 0 ? a : __gcd<T>(b, a % b, 0); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
