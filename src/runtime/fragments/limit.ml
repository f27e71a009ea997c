let[@inline] limit_u64 x = Int64.to_int (if lt_u64 x 0x3ff_ffff_ffff_ffffL then x else 0x3ff_ffff_ffff_ffffL)
