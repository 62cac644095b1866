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
    void *allocation;
} Receipt;

enum { GREATEST_ALIGNMENT = 64 };

static void *heap_allocate(void *user_data, uint64_t size, uint64_t alignment) {
    heap.misuses += user_data != &heap || size == 0 || alignment == 0 || GREATEST_ALIGNMENT % alignment != 0;
    if (++heap.requests >= heap.first_failure && heap.requests <= heap.last_failure) return NULL;
    // Windows has no aligned_alloc.
    char *allocation = malloc(sizeof(Receipt) + GREATEST_ALIGNMENT + size);
    if (!allocation) return NULL;
    char *block = allocation + sizeof(Receipt);
    block += -(uintptr_t)block % GREATEST_ALIGNMENT;
    ((Receipt *)block)[-1] = (Receipt){size, alignment, allocation};
    heap.bytes += size;
    return block;
}

static void heap_free(void *user_data, void *block, uint64_t size, uint64_t alignment) {
    Receipt *receipt = (Receipt *)block - 1;
    heap.misuses += user_data != &heap || receipt->size != size || receipt->alignment != alignment;
    heap.bytes -= size;
    free(receipt->allocation);
}

#endif
