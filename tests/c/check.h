// Assertions for the C and C++ tests. A failure is printed, and the program carries on.

#ifndef CHECK_H
#define CHECK_H

#include <oxitween.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define OK(call) check_that((call) == OXT_OK, #call, __FILE__, __LINE__)

// `call` must answer `status`, with a message that starts with its name and mentions `subject`.
#define REFUSED(status, subject, call) \
    (oxt_clear_last_error(), check_that(is_refusal((call), status, subject, #call), #call, __FILE__, __LINE__))

static int checks, failures;

static inline void check_that(int passed, const char *text, const char *file, int line) {
    checks++;
    if (passed) return;
    failures++;
    fprintf(stderr, "%s:%d: failed: %s\n    last error (%u): %s\n", file, line, text, oxt_last_status(), oxt_last_error());
}

static inline int is_refusal(OxtStatus answer, OxtStatus status, const char *subject, const char *call) {
    const char *message = oxt_last_error();
    size_t name = strcspn(call, "(");
    return answer == status && oxt_last_status() == status && strncmp(message, call, name) == 0 &&
           message[name] == ':' && strstr(message + name, subject) != NULL;
}

static inline int finish(const char *suite) {
    printf("%s: %d of %d checks pass\n", suite, checks - failures, checks);
    return failures == 0 && checks > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
