// The string is what a .mir file has for a jump table of another kind than this one.
const char *text = "kind: label-difference32";
volatile int z;
int main(int n) { switch (n) { case 0: z++; case 1: z ^= 5; break; case 2: z *= 3; break; case 3: z -= 7; break; case 4: z = 9; break; case 5: z <<= 1; break; } return 0; }
