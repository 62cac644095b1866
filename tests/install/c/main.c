#include <oxitween.h>
#include <stdio.h>

int main(void) {
    OxtEngine engine;
    float x = 0, end = 10;
    if (oxt_engine_create(&engine) || oxt_tween_to(engine, OXT_VALUE_FLOAT, &x, &end, 1, NULL) ||
        oxt_update(engine, OXT_CHANNEL_NORMAL, 0.5f, 0.5f) || oxt_engine_destroy(engine)) {
        fprintf(stderr, "%s\n", oxt_last_error());
        return 1;
    }
    printf("%g\n", x);
    return 0;
}
