// An allocator for `oxt_set_allocator` that keeps count, checks how blocks come back, and fails on request.

#ifndef HEAP_H
#define HEAP_H

#include "check.h"

typedef struct Heap {
    uint64_t bytes;
    long requests, misuses;
    // The requests with these numbers fail. The first is number 1.
    long first_failure, last_failure;
} Heap;

static Heap heap;

// Lies just before each block.
typedef struct Receipt {
    uint64_t size, alignment;
} Receipt;

enum { RECEIPT_ROOM = 64 };

static void *heap_allocate(void *user_data, uint64_t size, uint64_t alignment) {
    heap.misuses += user_data != &heap || size == 0 || alignment == 0 || RECEIPT_ROOM % alignment != 0;
    if (++heap.requests >= heap.first_failure && heap.requests <= heap.last_failure) return NULL;
    void *start = NULL;
    if (posix_memalign(&start, RECEIPT_ROOM, RECEIPT_ROOM + size) != 0) return NULL;
    *(Receipt *)start = (Receipt){size, alignment};
    heap.bytes += size;
    return (char *)start + RECEIPT_ROOM;
}

static void heap_free(void *user_data, void *block, uint64_t size, uint64_t alignment) {
    Receipt *receipt = (Receipt *)((char *)block - RECEIPT_ROOM);
    heap.misuses += user_data != &heap || receipt->size != size || receipt->alignment != alignment;
    heap.bytes -= size;
    free(receipt);
}

#endif
