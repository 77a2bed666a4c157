// The entry point of libFuzzer. ATTEST_FUZZ names the target.

#include <cstdint>
#include <cstdlib>

#include "properties/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("ATTEST_FUZZ");
  attest::test::fuzz(target != nullptr ? target : "", {reinterpret_cast<const char*>(data), size});
  return 0;
}
