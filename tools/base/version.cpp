#include "tools/base/version.hpp"

namespace attest {

std::string_view program_version() { return ATTEST_VERSION; }
std::string_view program_description() { return ATTEST_DESCRIPTION; }

}  // namespace attest
