/// @file
/// Setting up a position by hand.
#pragma once

#include "model/game.hpp"
#include "tools/base/json.hpp"

namespace attest::workbench {

/// The position after one of the `tools` is used on a site, or one of the `actions` is taken. It
/// need not be valid yet: `flaw` says why not. An empty `edit` changes nothing.
Json set_up_json(const Game& game, const Position& position, std::string_view edit, Site site);

}  // namespace attest::workbench
