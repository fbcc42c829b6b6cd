// Stands in for libc++'s <__assertion_handler>, so that a misused container says what was wrong.
#pragma once
extern "C" __attribute__((import_module("dolligi"), import_name("misuse"), noreturn)) void dolligi_misuse(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) dolligi_misuse(message)
