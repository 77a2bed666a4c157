/// @file
/// What the program is called in a bibliography.
#pragma once

#include <string_view>

namespace attest {

std::string_view program_version();
std::string_view program_description();
inline constexpr std::string_view year_of_release = "2026";

}  // namespace attest
