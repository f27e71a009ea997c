extern "C" {
    #[link_name = "tolower"]
    pub fn change(letter: u8) -> u8;
}
