#include "model/sowing/validity.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/sowing/notation.hpp"

namespace attest::sowing {
namespace {

int changes_of_owner(const Board& board, const State& state) {
  int changes = 0;
  for (const Site hole : board.holes()) {
    changes += state.owner(hole) != state.owner(board.next(hole)) ? 1 : 0;
  }
  return changes;
}

std::optional<std::string> flaw_in_owners(const Rules& rules, const State& state) {
  const Board& board = rules.board;
  const int changes = changes_of_owner(board, state);
  if (changes > 2) {
    return "each player's holes must form one unbroken run round the board";
  }
  if (rules.winning == Winning::most_counters) {
    const bool at_home = std::ranges::all_of(
        board.holes(), [&](Site hole) { return state.owner(hole) == board.row_of(hole); });
    return at_home ? std::nullopt
                   : std::optional<std::string>(
                         "in a game of one round each player owns their own row");
  }
  const int most = std::max(run_of(board, state, south).length, run_of(board, state, north).length);
  if (state.phase() == Phase::over && most < rules.holes_to_win) {
    return fmt::format(
        "in the phase 'over' one player must own {}",
        rules.holes_to_win == board.size() ? "every hole" : counted(rules.holes_to_win, "hole"));
  }
  if (state.phase() != Phase::over && changes == 0) {
    return "both players must own a hole unless the phase is 'over'";
  }
  return std::nullopt;
}

std::optional<std::string> flaw_in_phase(const State& state) {
  const Phase phase = state.phase();
  if (state.mover().has_value() != (phase == Phase::open || phase == Phase::sow)) {
    return "the player to move must be S or N in the phases 'open' and 'sow', and - in the others";
  }
  if (phase == Phase::open && state.store(south) + state.store(north) > 0) {
    return "the stores must be empty in the phase 'open'";
  }
  if (phase == Phase::open && state.mover() != state.opener()) {
    return "the opener must be the player to move in the phase 'open'";
  }
  if ((state.on_board() == 0) != (phase == Phase::refill || phase == Phase::over)) {
    return "the board must be empty in the phases 'refill' and 'over', and only in those";
  }
  return std::nullopt;
}

/// What the rules of one game leave no room for.
std::optional<std::string> flaw_in_this_game(const Rules& rules, const State& state) {
  const Phase phase = state.phase();
  if ((phase == Phase::open && rules.opening == Opening::none) ||
      (phase == Phase::settle && !rules.can_settle) ||
      (phase == Phase::refill && rules.winning == Winning::most_counters)) {
    return fmt::format("this game has no phase '{}'", name(phase));
  }
  // A refill by fours can leave the opener with nothing before any turn. That player must pass.
  if (phase == Phase::sow && rules.no_counters == NoCounters::ends_at_once &&
      state.on_board() < rules.board.counters() &&
      counters_owned(rules.board, state, *state.mover()) == 0) {
    return "the player to move has no counters, so the round would have ended";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> flaw_of(const Rules& rules, const State& state) {
  const Board& board = rules.board;
  const int total = state.on_board() + state.store(south) + state.store(north);
  if (total != board.counters()) {
    return fmt::format("it holds {} counters, and the game has {}", total, board.counters());
  }
  if (auto flaw = flaw_in_owners(rules, state)) {
    return flaw;
  }
  if (auto flaw = flaw_in_phase(state)) {
    return flaw;
  }
  return flaw_in_this_game(rules, state);
}

}  // namespace attest::sowing
