/// @file
/// Every rule that can be changed, in plain words and with its evidence.
#pragma once

#include "model/evidence/ruleset.hpp"
#include "tools/base/json.hpp"

namespace attest::workbench {

/// The `presets`, and the `rules` in the order of play, each with its `options`.
Json rule_list_json(const Ruleset& ruleset);

}  // namespace attest::workbench
