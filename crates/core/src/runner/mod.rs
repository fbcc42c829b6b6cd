//! Compiling and running a program in a runtime.
