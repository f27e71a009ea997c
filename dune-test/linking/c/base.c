int base_factor(void) { return 3; }
