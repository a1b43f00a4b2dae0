/* Every /v1 route of Pourhouse as one function call, with no server and no network. */

#ifndef POURHOUSE_H
#define POURHOUSE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What the server would have sent. Only pourhouse_call makes one, and fields may be added. */
typedef struct pourhouse_response {
    /* The HTTP status. Anything but 200 comes with a problem as JSON. */
    int32_t status;
    /* Such as "application/json". */
    const char *media_type;
    /* UTF-8 or a PNG, followed by a zero byte that body_length does not count. */
    const char *body;
    size_t body_length;
} pourhouse_response;

/* Answers a request, such as "POST" to "/v1/water-sort/hint?time_limit_ms=200".
 *
 * The method and the address are UTF-8 and end with a zero byte. The body may be NULL if its
 * length is 0. Nothing that is passed in is kept.
 *
 * It works on the calling thread, where it needs up to 384 KiB of stack. Any number of threads may
 * call it at once. It never returns NULL: bad input gives a 4xx response, and a bug a 500.
 */
pourhouse_response *pourhouse_call(const char *method, const char *address, const void *body,
                                   size_t body_length);

/* Frees a response and its texts, from any thread. NULL is ignored. */
void pourhouse_free(pourhouse_response *response);

#ifdef __cplusplus
}
#endif

#endif
