extern "C" {
    pub fn counter_triple(n: c_int) -> c_int;
    pub fn counter_next() -> c_int;
}
