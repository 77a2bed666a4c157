/// @file
/// Holes, counters, stores and the path of each lap.
#pragma once

#include "tools/pages/diagram/diagram.hpp"

namespace attest {

/// Holes without an owner make a blank board, which has no stores and no margin for paths.
Picture draw_sowing(const Layout& layout, const Scene& scene, const Subject& subject, Ink ink);

/// The counters in hand, as a number in a disc.
Picture draw_handful(int counters);

std::vector<KeyEntry> key_to_sowing(const Layout& layout, const Scene& scene, Ink ink);

}  // namespace attest
