static int value;

int *exact_value(void) { return &value; }
