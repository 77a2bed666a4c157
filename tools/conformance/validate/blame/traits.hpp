/// @file
/// What can be said of a move, so that wrong answers can be told by what they have in common.
#pragma once

#include "tools/conformance/judge/probe.hpp"

namespace attest {

/// Traits of one sort are alternatives, such as the points that a move may land on.
enum class Sort : std::uint8_t {
  kind,
  side,
  piece,
  occasion,
  line,
  sense,  ///< Forwards or back, for the mover.
  compass,
  touches,
  lands,
  starts,
  over,
  count,
  outcome
};

struct Trait {
  Sort sort{};
  std::string words;  ///< To follow "the move": "lands on a5".

  bool operator==(const Trait&) const = default;
};

/// The more general come first.
using Traits = std::vector<Trait>;

/// A step or a hop, with as much of its position as its traits depend on.
struct Sighting {
  bool is_hop = false;
  Site from{};
  Site to{};
  Seat mover{};
  bool is_kings = false;
  bool is_in_chain = false;
  bool declines_hop = false;
  bool takes_king = false;
  std::optional<Site> over;  ///< What it captures, if the model allows it.

  auto operator<=>(const Sighting&) const = default;
  Move move() const { return {is_hop ? MoveKind::hop : MoveKind::step, from, to}; }
};

/// One for each step and hop among the moves, which need not be legal.
std::vector<Sighting> sightings(const Game& game, const Position& position, const Moves& moves);

Traits traits_of(const Game& game, const Sighting& sighting);

/// Of any move, legal or not, in the position of an observation.
Traits traits_of(const Game& game, const Observation& seen, Move move);

/// "is a hop and lands on a5".
std::string in_words(const Traits& traits);

}  // namespace attest
