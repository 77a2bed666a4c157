#include <algorithm>

#include "model/leaping/game.hpp"
#include "model/leaping/rules.hpp"

namespace attest::leaping {

RuleIds LeapingGame::bearing_on_start() const { return set_up_rules(); }

RuleIds LeapingGame::bearing_on_validity() const {
  RuleIds rules = set_up_rules();
  rules.push_back(rule::chains);
  return rules;
}

RuleIds LeapingGame::bearing_on(const Position& position) const {
  const auto state = position.as<State>();
  // The lines decide the moves, and the pieces at the start decide what is valid.
  RuleIds rules = set_up_rules();
  std::erase(rules, rule::first_move);
  const Moves moves = legal_moves(position);
  if (state.chain()) {
    rules.push_back(rule::chains);
  } else if (moves.empty() || moves.front().kind == MoveKind::pass) {
    rules.push_back(rule::blocked);
  } else if (std::ranges::find(moves, MoveKind::hop, &Move::kind) != moves.end()) {
    rules.push_back(rule::capture);
  }
  return rules;
}

RuleIds LeapingGame::bearing_on(const Position& position, Move move) const {
  auto next = apply(position, move, nullptr).as<State>();
  next.set_turn(position.as<State>().mover());
  if (move.kind == MoveKind::hop && can_hop(rules_.board, next, move.to)) {
    return {rule::chains};
  }
  return {};
}

}  // namespace attest::leaping
