/// @file
/// Where the same moves first go differently under two readings of a game.
#pragma once

#include "tools/base/json.hpp"
#include "tools/games/play/history.hpp"

namespace attest::workbench {

/// The number of the first turn that goes differently, or 0 if the start does. Nothing if none
/// does.
std::optional<std::size_t> parting_turn(const History& earlier, const History& now);

/// That in words, with the two turns side by side.
Json parting_json(const History& earlier, const History& now);

}  // namespace attest::workbench
