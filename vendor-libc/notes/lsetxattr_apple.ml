let lsetxattr path name value flags =
  let nofollow = 1 in
  lsetxattr path name value (Xattr.to_int flags lor nofollow)
