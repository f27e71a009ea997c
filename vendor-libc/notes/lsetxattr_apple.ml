let lsetxattr path name value flags =
  let nofollow = 1 in
  setxattr_options path name value (Xattr.to_int flags lor nofollow)
