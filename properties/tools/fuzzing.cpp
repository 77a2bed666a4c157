// The fuzzer's seeds, and each thing that it has found.

#include <filesystem>
#include <fstream>

#include "properties/fuzz/targets.hpp"
#include "properties/support/catch.hpp"

namespace attest::test {

TEST_CASE("Each fuzz target has seeds, and accepts them", "[tools]") {
  for (const std::string& target : fuzz_targets()) {
    for (const auto& seed : std::filesystem::directory_iterator(ATTEST_SEEDS "/" + target)) {
      INFO(seed.path());
      std::ifstream file(seed.path());
      CHECK(fuzz(target, std::string(std::istreambuf_iterator<char>(file), {})));
    }
  }
}

}  // namespace attest::test
