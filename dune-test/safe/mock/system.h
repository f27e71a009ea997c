/* The clock, the machine's names, its logs and its swap. */

#include <sys/ioctl.h>
#include <sys/time.h>
#include <sys/timex.h>
#include <time.h>

MOCK(int, reboot, int command) { return RECORD("%#x", command); }
MOCK(int, swapon, const char *path, int flags) { return RECORD("%s, %#x", path, flags); }
MOCK(int, swapoff, const char *path) { return RECORD("%s", path); }
MOCK_REQUEST(ioctl, TIOCSTI) { return RECORD("%c", *(char *) argument[0]); }
