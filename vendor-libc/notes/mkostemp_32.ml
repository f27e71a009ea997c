let mkostemp template flags = mkostemp_as_given template (with_large_files flags)
let mkostemps template suffix_length flags = mkostemps_as_given template suffix_length (with_large_files flags)
