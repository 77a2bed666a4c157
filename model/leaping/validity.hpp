/// @file
/// Which positions of a leaping game are valid.
#pragma once

#include "model/leaping/switches.hpp"

namespace attest::leaping {

/// Why the position is invalid; nothing if it is valid.
std::optional<std::string> flaw_of(const Rules& rules, const State& state);

}  // namespace attest::leaping
