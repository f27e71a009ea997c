int counter_triple(int n);
int counter_next(void);
