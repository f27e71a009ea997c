int *exact_value(void);

/* Nothing refers to this, so only a whole archive has it. */
__attribute__((constructor)) static void start(void) { *exact_value() = 7; }
