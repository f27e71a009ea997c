let evp_digest_init md =
  let context = evp_md_ctx_new () in
  try
    evp_digestinit_ex context md;
    context
  with exn ->
    evp_md_ctx_free context;
    raise exn
