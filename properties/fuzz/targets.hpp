/// @file
/// What each parser must do with any bytes at all.
#pragma once

#include "model/text.hpp"

namespace attest::test {

Strings fuzz_targets();

/// Feeds one input to a target. Refusing it is fine. Any other exception, and any broken promise,
/// comes out. Returns whether the input was accepted.
bool fuzz(std::string_view target, std::string_view input);

}  // namespace attest::test
