/// @file
/// A game file that is being written. The page's form edits its keys as JSON, in the file's order.
#pragma once

#include "model/evidence/ruleset.hpp"
#include "tools/base/json.hpp"
#include "tools/games/corpus/corpus.hpp"

namespace attest::workbench {

/// A file that extends a game, and plays it as this ruleset does. Its id is none of `games`.
GameFile begin_draft(const Ruleset& nearest, const std::string& title, bool is_same_game,
                     const std::vector<GameName>& games);

/// @throws InputError if it is not TOML.
Json keys_of(const GameFile& file);

/// A file with these keys, and at its head the comments of the text that it replaces.
std::string write_draft(const Json& keys, std::string_view old_text);

}  // namespace attest::workbench
