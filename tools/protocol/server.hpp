/// @file
/// The reference implementation's side of the adapter protocol.
#pragma once

#include "model/game.hpp"
#include "tools/support/files.hpp"

namespace attest {

inline constexpr int protocol_version = 1;

/// The reply to one request, with its line end. A bad request gets an `error` reply.
std::string answer_request(const Game& game, std::string_view line);

/// Answers standard input on standard output until it ends.
void serve(const Game& game);

}  // namespace attest
