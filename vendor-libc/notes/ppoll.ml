let ppoll fds timeout mask = handling_signals (ppoll fds timeout) mask
