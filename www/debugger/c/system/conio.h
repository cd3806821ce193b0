// The console functions that Turbo C and Windows programs use. runtime.c defines them.
#pragma once
#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int getche(void);
int _getch(void);
void clrscr(void);
#ifdef __cplusplus
}
#endif
