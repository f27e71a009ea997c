int base_factor(void);

int counter_calls;

int counter_triple(int n) { return base_factor() * n; }
int counter_next(void) { return ++counter_calls; }
