// Linked into every program. Functions that are only declared here are in ../recorder.ts.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Must match HEAP_MARGIN in ../memory.ts.
#define MARGIN 128

void nq_allocated(void *block, size_t size);
size_t nq_freed(void *block);
size_t nq_size(void *block);
_Noreturn void nq_outOfMemory(void);
void nq_waitsForKey(void);

void *__real_malloc(size_t size);
void __real_free(void *block);

// Each block has a margin on both sides, so that a small overrun damages nothing.
void *__wrap_malloc(size_t size) {
  char *start = size < 1u << 30 ? __real_malloc(size + 2 * MARGIN) : NULL;
  if (!start) nq_outOfMemory();
  nq_allocated(start + MARGIN, size);
  return start + MARGIN;
}

void __wrap_free(void *block) {
  if (!block) return;
  nq_freed(block);
  __real_free((char *)block - MARGIN);
}

void *__wrap_calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) nq_outOfMemory();
  return memset(__wrap_malloc(size), 0, size);
}

void *__wrap_realloc(void *block, size_t size) {
  void *copy = __wrap_malloc(size);
  size_t before = block ? nq_size(block) : 0;
  memcpy(copy, block, before < size ? before : size);
  __wrap_free(block);
  return copy;
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) { return __wrap_malloc(size); }

// Output is not buffered, so that it belongs to the line that printed it.
__attribute__((constructor(100))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

// Returns an argv with n as its only argument.
char **nq_arguments(int n) {
  static char number[12], *arguments[] = {"program", NULL, NULL};
  snprintf(number, sizeof number, "%d", n);
  if (n > 0) arguments[1] = number;
  return arguments;
}

// A program may define any of these names itself.
#define WEAK __attribute__((weak))

WEAK int getch(void) { return nq_waitsForKey(), '\n'; }
WEAK int getche(void) { return getch(); }
WEAK int _getch(void) { return getch(); }
WEAK void clrscr(void) {}
// Programs use it to clear the screen or to pause.
WEAK int system(const char *command) { return 0; }
WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(unsigned microseconds) { return 0; }
