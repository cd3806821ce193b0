#include <stdio.h>
#define ABS(a) ((a) < 0 ? -(a) : (a))
int x[12], count;

fits(k) {
    int i;
    for (i = 1; i < k; i++)
        if (x[i] == x[k] || ABS(x[i] - x[k]) == k - i) return 0;
    return 1;
}

main() {
    int n, k = 1;
    scanf("%d", &n);
    x[k] = 0;
    while (k > 0) {
        x[k]++;
        while (x[k] <= n && !fits(k)) x[k]++;
        if (x[k] > n) k--;
        else if (k == n) count++;
        else x[++k] = 0;
    }
    report();
}

void report() {
    printf("%d\n", count);
}
