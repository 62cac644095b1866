// The library and its host take memory from one heap, while that heap grows.

#include "../../c/scene.h"
#include <malloc.h>

enum { BLOCKS = 64, BLOCK_SIZE = 1 << 20, TWEENS_PER_BLOCK = 1000 };

int main(void) {
    static unsigned char *blocks[BLOCKS];
    static float values[BLOCKS * TWEENS_PER_BLOCK];
    const size_t at_start = (size_t)mallinfo().uordblks;
    const OxtEngine engine = new_engine();
    for (int block = 0; block < BLOCKS; block++) {
        blocks[block] = memset(malloc(BLOCK_SIZE), block, BLOCK_SIZE);
        for (int i = 0; i < TWEENS_PER_BLOCK; i++) new_tween(engine, &values[block * TWEENS_PER_BLOCK + i]);
    }
    advance(engine, 0.5f);

    int damaged = 0;
    for (int i = 0; i < BLOCKS * TWEENS_PER_BLOCK; i++) damaged += values[i] != 5;
    for (int block = 0; block < BLOCKS; block++) {
        for (int i = 0; i < BLOCK_SIZE; i++) damaged += blocks[block][i] != block;
        free(blocks[block]);
    }
    CHECK(damaged == 0);

    CHECK((size_t)mallinfo().uordblks > at_start + sizeof values);
    OK(oxt_engine_destroy(engine));
    CHECK((size_t)mallinfo().uordblks < at_start + sizeof values);
    return finish("heap");
}
