/* A libFuzzer target. Besides running clean, an input must give the same result however it is cut into chunks. */
#include "exercise.h"

#include <string.h>

#ifndef FUZZ_TARGET
#define FUZZ_TARGET exercise_judge
#endif

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
  if (size < SETTINGS) return 0;
  Result whole = FUZZ_TARGET(input, size, (uint32_t)size);
  Result cut = FUZZ_TARGET(input, size, 1 + (uint32_t)size % 7);
  EXPECT(!strcmp(whole.code, cut.code) && whole.digest == cut.digest);
  return 0;
}
