// Leftovers of local testing do nothing. The linker's --wrap sends the calls here.
extern "C" inline __attribute__((used)) void *__wrap_freopen(const char *, const char *, void *stream) { return stream; }
extern "C" inline __attribute__((used)) int __wrap_system(const char *) { return 0; }
