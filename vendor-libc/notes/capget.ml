let capget tid : Capabilities.t =
  let (low : Capability_words.t), high = capget_words tid in
  let join low high = Int64.logor low (Int64.shift_left high 32) in
  {
    effective = join low.effective high.effective;
    permitted = join low.permitted high.permitted;
    inheritable = join low.inheritable high.inheritable;
  }

let capset ({ effective; permitted; inheritable } : Capabilities.t) =
  let words shift : Capability_words.t =
    let word mask = Int64.logand (Int64.shift_right_logical mask shift) 0xffff_ffffL in
    { effective = word effective; permitted = word permitted; inheritable = word inheritable }
  in
  capset_words (words 0, words 32)
