let fnmatch pattern name flags = match fnmatch pattern name flags with Some () -> true | None -> false
