extern "C" {
    #[link_name = "tolower"]
    pub fn convert(letter: u8) -> u8;
}
