// Configures LLVM's libunwind so that, compiled with musl's headers, it runs on Android's C library.

#ifndef NDEBUG
#define NDEBUG
#endif
#define _LIBUNWIND_HIDE_SYMBOLS
#define _LIBUNWIND_IS_NATIVE_ONLY
#define _LIBUNWIND_USE_DLADDR 0
#define __errno_location __errno

// It writes to `stderr` before it aborts, and Android has that symbol only from version 6.
#ifndef __ASSEMBLER__
#define _GNU_SOURCE 1
#include <stdio.h>
#define fprintf(...) ((void)0)
#define fflush(stream) ((void)0)
#endif
