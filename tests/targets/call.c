/* Takes a method and an address, and a body on standard input. Makes the call on a thread with the
 * stack that iOS gives one. Writes a line with the status and the bytes of stack that were used,
 * and then the response's body. */

#define _GNU_SOURCE

#include <assert.h>
#include <pthread.h>
#include <stdio.h>

#include "pourhouse.h"

enum { STACK_BYTES = 512 * 1024 };

static char body[16 << 20];

/* A new thread's stack is all zeros, and it grows downwards. */
static size_t stack_used(void) {
    pthread_attr_t attributes;
    void *lowest;
    size_t size, untouched = 0;
    assert(pthread_getattr_np(pthread_self(), &attributes) == 0);
    assert(pthread_attr_getstack(&attributes, &lowest, &size) == 0);
    while (((const char *)lowest)[untouched] == 0) untouched++;
    return size - untouched;
}

static void *call(void *arguments) {
    char **words = arguments;
    size_t length = fread(body, 1, sizeof body, stdin);
    assert(feof(stdin));
    pourhouse_response *response = pourhouse_call(words[1], words[2], body, length);
    printf("%d %zu\n", (int)response->status, stack_used());
    fwrite(response->body, 1, response->body_length, stdout);
    pourhouse_free(response);
    return NULL;
}

int main(int count, char **words) {
    pthread_t thread;
    pthread_attr_t small;
    assert(count == 3);
    pthread_attr_init(&small);
    assert(pthread_attr_setstacksize(&small, STACK_BYTES) == 0);
    assert(pthread_create(&thread, &small, call, words) == 0);
    return pthread_join(thread, NULL);
}
