/// @file
/// The steps of play of a sowing game, and the ways in which each can be played.
#pragma once

#include "model/evidence/switch.hpp"
#include "model/sowing/state.hpp"

namespace attest::sowing {

/// The ids of the rules, in the order of play.
namespace rule {
inline constexpr RuleId board = "board";
inline constexpr RuleId start = "start";
inline constexpr RuleId first_move = "first-move";
inline constexpr RuleId opening = "opening";
inline constexpr RuleId opening_lifts = "opening-lifts";
inline constexpr RuleId opening_captures = "opening-captures";
inline constexpr RuleId own_hole = "own-hole";
inline constexpr RuleId sowing = "sowing";
inline constexpr RuleId origin_hole = "origin-hole";
inline constexpr RuleId relay = "relay";
inline constexpr RuleId empty_hole = "empty-hole";
inline constexpr RuleId last_four = "last-four";
inline constexpr RuleId fours_taken = "fours-taken";
inline constexpr RuleId four_owner = "four-owner";
inline constexpr RuleId turns = "turns";
inline constexpr RuleId no_counters = "no-counters";
inline constexpr RuleId endless_turn = "endless-turn";
inline constexpr RuleId too_few = "too-few";
inline constexpr RuleId last_counters = "last-counters";
inline constexpr RuleId refill = "refill";
inline constexpr RuleId holes_won = "holes-won";
inline constexpr RuleId next_opener = "next-opener";
inline constexpr RuleId later_openings = "later-openings";
inline constexpr RuleId winning = "winning";
}  // namespace rule

enum class Opening : std::uint8_t { whole_holes, leave_one, none };
enum class OpeningLifts : std::uint8_t { owned, row };
enum class OpeningCaptures : std::uint8_t { none, as_usual };
enum class OriginHole : std::uint8_t { sown, skipped };
enum class LastFour : std::uint8_t { ends_turn, moves_again };
enum class FoursTaken : std::uint8_t { at_once, lap_end, turn_end };
enum class FourOwner : std::uint8_t { hole, row, sower };
enum class Turns : std::uint8_t { alternate, capture_earns_move };
enum class NoCounters : std::uint8_t { pass, ends_round, ends_at_once };
enum class EndlessTurn : std::uint8_t { ends_round, forbidden };
enum class TooFew : std::uint8_t { four_left, under_four, none_left };
enum class LastCounters : std::uint8_t { agreement, hole_owners, last_mover };
enum class Refill : std::uint8_t { whole_threes, nearest_three, fours, half_to_weaker };
enum class HolesWon : std::uint8_t { ahead, behind };
enum class NextOpener : std::uint8_t { alternate, same, round_winner, round_loser };
enum class LaterOpenings : std::uint8_t { every_round, first_round_only };
enum class Winning : std::uint8_t { all_holes, most_counters, so_many_holes };

/// The board, and every switch as one ruleset sets it.
struct Rules {
  /// @throws InputError if the equipment does not fit the settings.
  explicit Rules(const Ruleset& ruleset);

  Board board;
  Seat first_move{};
  Opening opening{};
  OpeningLifts opening_lifts{};
  OpeningCaptures opening_captures{};
  OriginHole origin_hole{};
  LastFour last_four{};
  FoursTaken fours_taken{};
  FourOwner four_owner{};
  Turns turns{};
  NoCounters no_counters{};
  EndlessTurn endless_turn{};
  TooFew too_few{};
  LastCounters last_counters{};
  Refill refill{};
  HolesWon holes_won{};
  NextOpener next_opener{};
  LaterOpenings later_openings{};
  Winning winning{};
  int holes_to_win = 0;
  /// Whether the players agree under any reading of the game. If not, it has no phase `settle`.
  bool can_settle = false;
};

const Switches& switches();

}  // namespace attest::sowing
