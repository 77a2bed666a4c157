/// @file
/// Plays a record through, supplying the moves that it may leave out.
#pragma once

#include "tools/pages/record/script.hpp"

namespace attest {

/// Where a record and the rules part ways.
struct ReplayFailure {
  std::size_t item = 0;
  std::optional<Refusal> refusal;  ///< For a move. Otherwise an observation does not fit.
  std::string seen_position;
  Move move;  ///< The one that is refused.
  /// If it is about whose turn it is, what the record says: "the record has North move next".
  std::string claim;
};

/// One way in which a turn that was not seen could have gone.
struct Guess {
  Moves moves;  ///< With any before it that go without saying.
  std::string written;
};

/// Every turn that could come next, by this player or by anyone.
std::vector<Guess> possible_turns(const Game& game, const Position& position,
                                  std::optional<Seat> player);

/// Adds one item to the history, with any moves that go without saying before it. A turn that was
/// not seen always fails, as one does that has no `possible_turns`.
std::optional<ReplayFailure> follow_item(History& history, const Script& script, std::size_t item);

/// @throws InputError if the record cannot be read, and RulesBroken if it breaks the rules.
History replay(const Game& game, const Position& start, const Record& written);

}  // namespace attest
