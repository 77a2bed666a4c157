#include "model/leaping/switches.hpp"

#include <fmt/core.h>

#include "model/evidence/audit.hpp"
#include "model/leaping/notation.hpp"

namespace attest::leaping {
namespace {

/// @rules first-move
Seat first_mover(const Board& board, const std::string& setting) {
  const Strings sides{lower(board.layout().sides[Seat::near]),
                      lower(board.layout().sides[Seat::far])};
  if (!contains(sides, setting)) {
    throw InputError(unknown_name("first-move setting", setting, sides));
  }
  return setting == sides.front() ? Seat::near : Seat::far;
}

/// The pieces of every reading in force, laid over one another.
/// @rules start
State start_of(const Board& board, const Ruleset& ruleset) {
  State start;
  for (const Rule& each : ruleset.rules()) {
    with_reading(ruleset, each, [&](const Reading& reading) {
      if (!reading.pieces.empty()) {
        place_pieces(board, reading.pieces, start);
      }
      if (each.id == rule::first_move) {
        start.set_turn(first_mover(board, reading.setting));
      }
    });
  }
  if (start.pieces(Seat::near) == 0 || start.pieces(Seat::far) == 0) {
    throw InputError("both sides need pieces at the start");
  }
  return start;
}

}  // namespace

const Switches& switches() {
  constexpr std::string_view set_up = "Setting up";
  constexpr std::string_view moving = "Moving";
  constexpr std::string_view capture = "Capturing";
  constexpr std::string_view end = "Ending the game";
  static const Switches all{
      {set_up, rule::board, {}, "the points and lines"},
      {set_up, rule::start, {}, "the pieces at the start"},
      {set_up, rule::first_move, {}, "who begins the game: the setting is the name of a side"},
      {moving, rule::turns, {}, "who moves next"},
      {moving, rule::step, {}, "a move to a neighbouring point"},
      {capture, rule::hop, {}, "a capture by a short leap"},
      {capture, rule::capture, {"optional", "compulsory"}, "whether a player who can hop may step"},
      {capture, rule::chains, {"none", "optional", "to-the-end"}, "whether a piece may hop again"},
      {end, rule::blocked, {"pass", "loses", "draws"}, "a player who cannot move"},
      {end, rule::winning, {}, "how the game is won"},
  };
  return all;
}

Rules::Rules(const Ruleset& ruleset)
    : board(ruleset),
      start(start_of(board, ruleset)),
      capture(static_cast<Capture>(setting_number(switches(), ruleset, rule::capture))),
      chains(static_cast<Chains>(setting_number(switches(), ruleset, rule::chains))),
      blocked(static_cast<Blocked>(setting_number(switches(), ruleset, rule::blocked))) {}

}  // namespace attest::leaping
