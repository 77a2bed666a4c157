/// @file
/// References for LaTeX.
#pragma once

#include "tools/pages/rulebook/references.hpp"

namespace attest {

/// BibTeX's own styles know no address and no day of access, so for them these go in the note.
enum class BibStyle : std::uint8_t { plain, knows_addresses };

std::string write_bibtex(const std::vector<Reference>& references, BibStyle style);

}  // namespace attest
