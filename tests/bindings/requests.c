/* Takes a method, an address and a body, any number of times. Writes the status, the media type
 * and the body of each response, with a zero byte after each. */

#include <stdio.h>
#include <string.h>

#include "pourhouse.h"

int main(int count, char **words) {
    for (int at = 1; at + 2 < count; at += 3) {
        const char *body = words[at + 2];
        pourhouse_response *response = pourhouse_call(words[at], words[at + 1], body, strlen(body));
        printf("%d%c%s%c", (int)response->status, 0, response->media_type, 0);
        fwrite(response->body, 1, response->body_length + 1, stdout);
        pourhouse_free(response);
    }
    return 0;
}
