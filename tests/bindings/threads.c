/* Makes the same calls from several threads at once, before any table has been built. */

#define _POSIX_C_SOURCE 200809L

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "pourhouse.h"

enum { THREADS = 4, STACK_BYTES = 512 * 1024 };

static void expect(int status, const char *part, pourhouse_response *response) {
    assert(response->status == status);
    assert(strstr(response->body, part));
    assert(strlen(response->body) == response->body_length);
    pourhouse_free(response);
}

static pourhouse_response *post(const char *address, const char *body) {
    return pourhouse_call("POST", address, body, strlen(body));
}

static void *play(void *unused) {
    (void)unused;
    char nested[201] = {0};
    memset(nested, '[', 200);
    expect(200, "\"moves_left\":7",
           post("/v1/water-sort/hint?time_limit_ms=600000",
                "{\"puzzle\": {\"layout\": \"ABAB/BABA/-/-\"}}"));
    expect(200, "<svg", post("/v1/jugs/draw", "{\"puzzle\": {\"capacities\": [5], \"target\": 4}}"));
    expect(400, "malformed_json", post("/v1/jugs/solve", nested));
    expect(400, "malformed_json", pourhouse_call("POST", "/v1/jugs/solve", NULL, 0));
    expect(400, "malformed_request", pourhouse_call("POST", "/v1/jugs/solve", NULL, 9));
    expect(400, "malformed_request", pourhouse_call(NULL, NULL, NULL, 0));
    expect(400, "malformed_request", pourhouse_call("GET", "/v1/\xff", NULL, 0));
    expect(404, "not_found", pourhouse_call("GET", "", NULL, 0));
    pourhouse_free(NULL);
    return pourhouse_call("GET", "/v1/water-sort/levels/25?time_limit_ms=600000", NULL, 0);
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, STACK_BYTES);
    for (int index = 0; index < THREADS; index++) {
        assert(pthread_create(&threads[index], &small, play, NULL) == 0);
    }
    pourhouse_response *first = play(NULL);
    for (int index = 0; index < THREADS; index++) {
        void *level;
        pthread_join(threads[index], &level);
        expect(200, first->body, level);
    }
    pourhouse_free(first);
    printf("%d threads agree\n", THREADS);
    return 0;
}
