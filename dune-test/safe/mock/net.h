/* Network interfaces, and the socket options that would reach past the loopback. */

#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

static const char *hexadecimal(const void *bytes, size_t count) {
  static char text[512];
  text[0] = 0;
  for (size_t i = 0; i < count && 2 * i + 2 < sizeof text; i++) sprintf(text + 2 * i, "%02x", ((const unsigned char *) bytes)[i]);
  return text;
}

MOCK_TIMED(int, setsockopt, __setsockopt64, int fd, int level, int name, const void *option, socklen_t size) {
  return RECORD("%d, %d, %s", level, name, hexadecimal(option, size));
}

#define INTERFACE ((const struct ifreq *) argument[0])
#define RECORD_ADDRESS RECORD("%s, %d, %s", INTERFACE->ifr_name, INTERFACE->ifr_addr.sa_family, hexadecimal(INTERFACE->ifr_addr.sa_data, 6))

MOCK_REQUEST(ioctl, SIOCSIFADDR) { return RECORD_ADDRESS; }
MOCK_REQUEST(ioctl, SIOCSIFDSTADDR) { return RECORD_ADDRESS; }
MOCK_REQUEST(ioctl, SIOCSIFBRDADDR) { return RECORD_ADDRESS; }
MOCK_REQUEST(ioctl, SIOCSIFNETMASK) { return RECORD_ADDRESS; }
MOCK_REQUEST(ioctl, SIOCSIFHWADDR) { return RECORD_ADDRESS; }
MOCK_REQUEST(ioctl, SIOCSIFFLAGS) { return RECORD("%s, %#hx", INTERFACE->ifr_name, INTERFACE->ifr_flags); }
MOCK_REQUEST(ioctl, SIOCSIFMTU) { return RECORD("%s, %d", INTERFACE->ifr_name, INTERFACE->ifr_mtu); }
MOCK_REQUEST(ioctl, SIOCSIFTXQLEN) { return RECORD("%s, %d", INTERFACE->ifr_name, INTERFACE->ifr_qlen); }
MOCK_REQUEST(ioctl, SIOCSIFNAME) { return RECORD("%s, %s", INTERFACE->ifr_name, INTERFACE->ifr_newname); }
