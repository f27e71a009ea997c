let epoll_pwait epoll most milliseconds mask = handling_signals (epoll_pwait epoll most milliseconds) mask
