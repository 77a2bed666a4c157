/// @file
/// Lines, stones, and each step, hop and capture.
#pragma once

#include "tools/pages/diagram/diagram.hpp"

namespace attest {

Picture draw_leaping(const Layout& layout, const Scene& scene, const Subject& subject, Ink ink);

Picture draw_piece(const Layout& layout, const Contents& piece);

std::vector<KeyEntry> key_to_leaping(const Layout& layout, Ink ink);

}  // namespace attest
