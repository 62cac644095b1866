// Plays the determinism scene on each back end of a packaged library. SCENE_HASH comes from tests/determinism.rs.

#include "../../c/check.h"
#include <stdbool.h>

uint64_t scene_play(OxtBackend backend);
bool scene_catches_a_panic(void);

int main(void) {
    int played = 0;
    for (OxtBackend backend = OXT_BACKEND_SCALAR; oxt_backend_name(backend); backend++) {
        if (!oxt_backend_is_supported(backend)) continue;
        const uint64_t hash = scene_play(backend);
        printf("determinism: %016llx on %s\n", (unsigned long long)hash, oxt_backend_name(backend));
        CHECK(hash == SCENE_HASH);
        played++;
    }
    CHECK(played >= 2);
#ifdef TRY_UNWINDER
    CHECK(scene_catches_a_panic());
#endif
    return finish("scene");
}
