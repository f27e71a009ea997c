extern "C" {
    #[link_name = "toupper"]
    pub fn change(letter: u8) -> u8;
}
