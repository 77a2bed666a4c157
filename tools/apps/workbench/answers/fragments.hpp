/// @file
/// Boards and words as the page takes them. Every field that holds markup is called `html` or
/// `svg`, and comes from the documents' own writers.
#pragma once

#include "tools/base/json.hpp"
#include "tools/pages/diagram/diagram.hpp"
#include "tools/pages/document/document.hpp"

namespace attest::workbench {

std::string html_of(const doc::Text& text);
/// For blocks with no figure in them.
std::string html_of(const doc::Blocks& blocks);

Json picture_json(const Picture& picture);

/// A picture that keeps its size from turn to turn, with the place and the contents of each site.
Json board_json(const Game& game, Subject subject);

/// A rule's whole card, whose title leads to its other readings.
doc::Group card_of(const Ruleset& ruleset, RuleId id);

}  // namespace attest::workbench
