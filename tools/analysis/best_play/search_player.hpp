/// @file
/// The player that looks ahead.
#pragma once

#include "tools/games/play/players.hpp"

namespace attest {

inline constexpr int default_search_budget = 5000;

/// A move that was thought about.
struct Thought {
  Move move;
  std::int64_t positions = 0;
};

/// Looks ahead in one game. Threads may share it.
class Thinker {
 public:
  virtual ~Thinker() = default;
  /// A player must be to move.
  virtual Thought think(const Position& position, int budget, Random& random) const = 0;
};

std::unique_ptr<const Thinker> make_sowing_thinker(const Ruleset& ruleset);
std::unique_ptr<const Thinker> make_leaping_thinker(const Ruleset& ruleset);
std::unique_ptr<const Thinker> make_thinker(const Ruleset& ruleset);

/// Looks ahead through about this many positions for each move. Each game that it plays must
/// outlive it.
Player search_player(int positions = default_search_budget);

/// A good move where there is any. To ask changes nobody's later play.
Move hint(const Game& game, const Position& position);

/// `random`, `greedy`, `search` or `search:POSITIONS`. @throws InputError
Player player_named(std::string_view name);

}  // namespace attest
