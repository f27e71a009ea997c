let epoll_pwait2 epoll most timeout mask = handling_signals (epoll_pwait2 epoll most timeout) mask
