extern "C" {
    #[link_name = "toupper"]
    pub fn convert(letter: u8) -> u8;
}
