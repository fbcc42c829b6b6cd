// What rewritten solutions call, in C and C++ alike. It includes nothing, and all its names are its own.

#ifdef __cplusplus
#define DOLLIGI_EXTERN extern "C"
#define DOLLIGI_NULL nullptr
#define DOLLIGI_GLOBALS(...) extern "C" { __VA_ARGS__ }
#define DOLLIGI_HELPER static inline __attribute__((always_inline, nodebug))
#define DOLLIGI_IS_PLAIN(value) __is_trivially_constructible(__typeof__(value))
#else
#define DOLLIGI_EXTERN extern
#define DOLLIGI_NULL ((void *)0)
#define DOLLIGI_GLOBALS(...) __VA_ARGS__
#define DOLLIGI_HELPER static inline __attribute__((always_inline, nodebug, overloadable))
#define DOLLIGI_IS_PLAIN(value) 1
#endif
#define DOLLIGI_IMPORT(name) DOLLIGI_EXTERN __attribute__((import_module("dolligi"), import_name(name)))

DOLLIGI_EXTERN int dolligi_is_trial;
DOLLIGI_IMPORT("isTried") int dolligi_is_tried(int hazard);
#define DOLLIGI_IS_TRIED(hazard) (dolligi_is_trial && dolligi_is_tried(hazard))
DOLLIGI_IMPORT("missingReturn") void dolligi_missing_return(int line);

typedef unsigned long long dolligi_size_t;

// At a judge each argument of printf takes 64 bits, so a wrong length in the format spoils no other.
// `hooks.h` knows a call with such slots by the top bit of its format's address.
DOLLIGI_HELPER const char *dolligi_slotted(const char *format) { return (const char *)((unsigned)format | 1u << 31); }
DOLLIGI_HELPER long long dolligi_slot(int value) { return (unsigned)value; }
DOLLIGI_HELPER long long dolligi_slot(unsigned value) { return value; }
DOLLIGI_HELPER long long dolligi_slot(long value) { return value; }
DOLLIGI_HELPER long long dolligi_slot(unsigned long value) { return value; }
DOLLIGI_HELPER long long dolligi_slot(long long value) { return value; }
DOLLIGI_HELPER long long dolligi_slot(unsigned long long value) { return value; }
DOLLIGI_HELPER long long dolligi_slot(const volatile void *value) { return (unsigned)value; }
DOLLIGI_HELPER double dolligi_slot(double value) { return value; }
DOLLIGI_HELPER long double dolligi_slot(long double value) { return value; }
