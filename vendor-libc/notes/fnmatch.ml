let fnmatch pattern name flags = match fnmatch_code pattern name flags with Some () -> true | None -> false
