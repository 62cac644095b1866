// Makes glibc pass for Android's C library. Of what the Android libraries import, only this has another name there.

#include <errno.h>

int *__errno(void) {
    return &errno;
}
