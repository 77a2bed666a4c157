/// @file
/// Reads the TOML file that describes a game.
#pragma once

#include "model/evidence/ruleset.hpp"

namespace attest {

/// Reads and audits one game. `library` holds the sources that it may cite besides its own, and
/// `known` the games that it may extend.
/// @throws PlacedError
GameDefinition read_game_file(std::string_view text, const std::string& file_name,
                              const std::vector<Source>& library, const Definitions& known);

}  // namespace attest
