/* The linker takes this in place of the C library's. It waits in the middle of reading the environment. */

#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

/* The service is the descriptor on which it says that it has begun, and is told to go on. */
int getaddrinfo(const char *node, const char *service, const struct addrinfo *hints, struct addrinfo **found) {
  const char *before = getenv("OCRAB_CHANGED");
  char byte = 0;
  if (write(atoi(service), &byte, 1) != 1 || read(atoi(service), &byte, 1) != 1) abort();
  return getenv("OCRAB_CHANGED") == before ? EAI_NONAME : EAI_FAIL;
}
