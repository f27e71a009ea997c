#[link(name = "libbase.so.1", modifiers = "+verbatim")]
extern "C" {
    fn private_only();
}
