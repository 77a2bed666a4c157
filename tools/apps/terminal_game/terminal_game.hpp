/// @file
/// A game played at the terminal.
#pragma once

#include "tools/games/play/players.hpp"

namespace attest {

/// How a game talks to the person at the terminal, and keeps the game safe.
struct Console {
  /// The next line typed; nothing at the end of input or after an interrupt.
  std::function<std::optional<std::string>()> read;
  std::function<void(const std::string&)> write;
  std::function<bool()> is_interrupted;
  /// Called before each prompt and after each move typed, so that nothing is lost however the
  /// program ends.
  std::function<void(const History&)> save;
};

/// Plays on until the game ends, the person leaves, or automatic players have made `max_turns`
/// turns in a row.
void play_in_terminal(History& history, const Players& players, Random& random, int max_turns,
                      const Console& console);

}  // namespace attest
