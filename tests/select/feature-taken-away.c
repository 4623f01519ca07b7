long f(long *p, long i) { return p[i]; }
