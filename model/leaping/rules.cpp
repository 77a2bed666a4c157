#include "model/leaping/rules.hpp"

#include <algorithm>

namespace attest::leaping {
namespace {

/// A step goes to the next point on a line, if it is empty.
/// @rules step
bool allows_step(const State& state, const Direction& way) { return state.is_empty(way.next); }

/// A hop goes over one adjacent enemy to the empty point right behind it.
/// @rules hop
bool allows_hop(const State& state, const Direction& way) {
  return way.beyond && state.piece_on(way.next) == other(state.mover()) &&
         state.is_empty(*way.beyond);
}

/// In the middle of a chain only the piece that has just hopped may move.
/// @rules turns chains
bool may_move(const State& state, Site point) {
  return state.chain() ? point == state.chain() : state.piece_on(point) == state.mover();
}

Moves steps_and_hops(const Board& board, const State& state) {
  Moves moves;
  for (const Site from : board.points()) {
    if (!may_move(state, from)) {
      continue;
    }
    for (const Direction& way : board.directions(from)) {
      if (allows_step(state, way)) {
        moves.push_back({MoveKind::step, from, way.next});
      } else if (allows_hop(state, way)) {
        moves.push_back({MoveKind::hop, from, *way.beyond});
      }
    }
  }
  return moves;
}

bool is_hop(Move move) { return move.kind == MoveKind::hop; }

/// @rules capture chains
bool must_hop(const Rules& rules, const State& state, const Moves& moves) {
  return state.chain() ||
         (rules.capture == Capture::compulsory && std::ranges::any_of(moves, is_hop));
}

/// A player with no pieces has lost.
/// @rules winning
std::optional<Seat> player_without_pieces(const State& state) {
  for (const Seat seat : seats) {
    if (state.pieces(seat) == 0) {
      return seat;
    }
  }
  return std::nullopt;
}

/// One move being made, and told to whoever listens.
class Mover {
 public:
  Mover(const Rules& rules, const State& state, Listener* listener)
      : rules_(rules), state_(state), mover_(state.mover()), listener_(listener) {}

  const State& state() const { return state_; }

  void step(Move move) {
    carry(move);
    tell({.kind = EventKind::step,
          .rule = rule::step,
          .also = line_of(move).drawn_by,
          .seat = mover_,
          .site = move.from,
          .to = move.to});
    end_turn();
  }

  /// @rules hop chains
  void hop(Move move) {
    const Direction& way = line_of(move);
    const bool continues_chain = state_.chain().has_value();
    carry(move);
    state_.put(way.next, std::nullopt);
    state_.set_turn(mover_);
    tell({.kind = EventKind::hop,
          .rule = rule::hop,
          .also = continues_chain ? rule::chains : way.drawn_by,
          .seat = mover_,
          .site = move.from,
          .to = move.to,
          .over = way.next});
    if (!can_hop(rules_.board, state_, move.to)) {
      end_turn();
    } else if (rules_.chains == Chains::none) {
      end_turn(rule::chains);
    } else {
      state_.set_turn(mover_, move.to);
      tell({.kind = EventKind::chain, .rule = rule::chains, .seat = mover_, .site = move.to});
    }
  }

  void stop() {
    tell({.kind = EventKind::stop, .rule = rule::chains, .seat = mover_, .site = state_.chain()});
    end_turn();
  }

  void pass() {
    tell({.kind = EventKind::pass, .rule = rule::blocked, .seat = mover_});
    end_turn();
  }

 private:
  const Direction& line_of(Move move) const { return *direction_of(rules_.board, move); }

  void carry(Move move) {
    state_.put(move.from, std::nullopt);
    state_.put(move.to, mover_);
  }

  /// @rules turns
  void end_turn(RuleId also = "") {
    state_.set_turn(other(mover_));
    tell({.kind = EventKind::next_turn, .rule = rule::turns, .also = also, .seat = other(mover_)});
    if (const auto end = listener_ != nullptr ? ending_of(rules_, state_) : std::nullopt) {
      const EventKind kind = end->result == Result::draw ? EventKind::drawn : EventKind::won;
      tell({.kind = kind, .rule = end->rule, .seat = mover_});
    }
  }

  void tell(Event event) const {
    if (listener_ != nullptr) {
      event.after = Position::of(state_);
      listener_->hear(event);
    }
  }

  const Rules& rules_;
  State state_;
  Seat mover_;
  Listener* listener_;
};

}  // namespace

bool can_hop(const Board& board, const State& state, Site from) {
  return std::ranges::any_of(board.directions(from),
                             [&](const Direction& way) { return allows_hop(state, way); });
}

const Direction* direction_of(const Board& board, Move move) {
  for (const Direction& way : board.directions(move.from)) {
    if (move.kind == MoveKind::hop ? way.beyond == move.to : way.next == move.to) {
      return &way;
    }
  }
  return nullptr;
}

/// @rules blocked
Moves legal_moves(const Rules& rules, const State& state) {
  if (player_without_pieces(state)) {
    return {};
  }
  Moves moves = steps_and_hops(rules.board, state);
  if (must_hop(rules, state, moves)) {
    std::erase_if(moves, [](Move move) { return !is_hop(move); });
  }
  if (state.chain() && rules.chains == Chains::optional) {
    moves.push_back({MoveKind::stop});
  }
  if (moves.empty() && rules.blocked == Blocked::pass) {
    moves.push_back({MoveKind::pass});
  }
  return moves;
}

/// @rules winning blocked
std::optional<Ending> ending_of(const Rules& rules, const State& state) {
  if (const auto loser = player_without_pieces(state)) {
    return Ending{win_for(other(*loser)), rule::winning};
  }
  if (rules.blocked == Blocked::pass || !steps_and_hops(rules.board, state).empty()) {
    return std::nullopt;
  }
  return Ending{rules.blocked == Blocked::loses ? win_for(other(state.mover())) : Result::draw,
                rule::blocked};
}

State make_move(const Rules& rules, const State& state, Move move, Listener* listener) {
  Mover mover(rules, state, listener);
  switch (move.kind) {
    case MoveKind::step:
      mover.step(move);
      break;
    case MoveKind::hop:
      mover.hop(move);
      break;
    case MoveKind::stop:
      mover.stop();
      break;
    default:
      mover.pass();
  }
  return mover.state();
}

}  // namespace attest::leaping
