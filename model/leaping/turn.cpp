#include "model/leaping/turn.hpp"

#include <stdexcept>

#include "model/leaping/capture.hpp"
#include "model/leaping/ending.hpp"
#include "model/leaping/kings.hpp"
#include "model/leaping/moving.hpp"
#include "model/leaping/paths.hpp"

namespace attest::leaping {
namespace {

/// One move being made, and told to whoever listens.
class Mover {
 public:
  Mover(const Rules& rules, const State& state, Listener* listener)
      : rules_(rules), before_(state), state_(state), mover_(state.mover()), listener_(listener) {
    state_.forget_risks();
  }

  const State& state() const { return state_; }

  void begin_game(Seat first) {
    state_.set_turn(first);
    tell({.kind = EventKind::first, .rule = rule::first_move, .seat = first});
  }

  void step(Move move) {
    state_.carry(move.from, move.to);
    count_quiet_turn(rules_.ask(rule::quiet_turns, before_, move.from));
    if (listener_ != nullptr) {
      const Path path = *path_of(rules_, before_, move);
      tell_of(path, EventKind::step, rule::step, path.drawn_by);
    }
    crown_if_due(move.to);
    state_.set_turn(rules_.ask(rule::turns, mover_));
    if (rules_.remembers(rule::capture)) {
      put_decliners_at_risk(move);
    }
    tell_next_turn("");
  }

  /// @rules hop chains crowning
  void hop(Move move) {
    const Path path = *path_of(rules_, before_, move);
    state_.put(*path.taken, std::nullopt);
    state_.carry(move.from, move.to);
    state_.set_turn(mover_);
    count_quiet_turn(false);
    tell_of(path, EventKind::hop, rule::hop, before_.chain() ? rule::chains.id : path.drawn_by);
    remark_on_duty();
    const bool has_arrived = is_due_a_crown(rules_, state_, move.to);
    const Crowning crowning = has_arrived ? rules_.ask(rule::crowning) : Crowning{};
    if (crowning.is_at_once) {
      crown_if_due(move.to);
    }
    const State going_on = in_mid_chain(path);
    if (!can_hop(rules_, going_on, move.to) || decided_by_pieces(rules_, state_)) {
      end_chain(move.to, listener_ != nullptr ? rule_against_turning(move.to) : "");
    } else if (!rules_.ask(rule::chains).goes_on) {
      end_chain(move.to, rule::chains);
    } else if (crowning.ends_turn) {
      remark(rule::crowning, rules_.particulars(rule::crowning).reason);
      end_chain(move.to);
    } else {
      state_ = going_on;
      tell({.kind = EventKind::chain,
            .rule = rule::chains,
            .also = has_arrived ? rule::crowning.id : "",
            .seat = mover_,
            .site = move.to});
      if (has_arrived && !crowning.is_at_once) {
        remark(rule::crowning, rules_.particulars(rule::crowning).reason);
      }
    }
  }

  /// A huff is no turn: the player who makes it moves next.
  /// @rules capture
  void huff(Site enemy) {
    state_.put(enemy, std::nullopt);
    count_quiet_turn(false);
    tell({.kind = EventKind::huff,
          .effect = Effect::piece_removed,
          .rule = rule::capture,
          .seat = mover_,
          .site = enemy});
    tell_any_ending();
  }

  void stop() {
    tell({.kind = EventKind::stop, .rule = rule::chains, .seat = mover_, .site = state_.chain()});
    end_chain(*state_.chain());
  }

  void pass() {
    tell({.kind = EventKind::pass, .rule = rule::blocked, .seat = mover_});
    count_quiet_turn(true);
    end_turn();
  }

 private:
  State in_mid_chain(const Path& path) const {
    State state = state_;
    state.set_turn(mover_, path.move.to);
    if (path.loops == 0 && rules_.remembers(rule::chain_direction)) {
      state.set_last_passed(path.route[path.route.size() - 2]);
    }
    return state;
  }

  /// The rule about turning, if only that keeps the piece from hopping again.
  RuleId rule_against_turning(Site point) const {
    const RuleId id = rules_.cited(rule::chain_direction);
    return !id.empty() && !decided_by_pieces(rules_, state_) && can_hop(rules_, state_, point) ? id
                                                                                               : "";
  }

  /// @rules promotion
  void crown_if_due(Site point) {
    if (is_due_a_crown(rules_, state_, point)) {
      state_.crown(point);
      tell({.kind = EventKind::crown,
            .effect = Effect::piece_crowned,
            .rule = rule::promotion,
            .seat = mover_,
            .site = point});
    }
  }

  /// @rules quiet-limit quiet-turns
  void count_quiet_turn(bool is_quiet) {
    if (rules_.remembers(rule::quiet_limit)) {
      state_.set_quiet_turns(is_quiet ? state_.quiet_turns() + 1 : 0);
    }
  }

  /// Each piece that could have hopped may now be huffed, wherever the step has left it.
  /// @rules capture
  void put_decliners_at_risk(Move step) {
    for (const Move move : steps_and_hops(rules_, before_)) {
      if (move.kind == MoveKind::hop) {
        state_.put_at_risk(move.from == step.from ? step.to : move.from);
      }
    }
    if (state_.has_any_at_risk()) {
      remark(rule::capture, "{player} could have captured, so {other} may huff.");
    }
  }

  void remark_on_duty() const {
    const std::string_view reason = rules_.particulars(rule::capture).reason;
    if (listener_ != nullptr && !reason.empty() && !before_.chain() &&
        !struck_out(rules_, before_, moves_on_offer(rules_, before_)).empty()) {
      remark(rule::capture, reason);
    }
  }

  void end_chain(Site point, RuleId also = "") {
    crown_if_due(point);
    end_turn(also);
  }

  /// @rules turns
  void end_turn(RuleId also = "") {
    state_.set_turn(rules_.ask(rule::turns, mover_));
    tell_next_turn(also);
  }

  void tell_next_turn(RuleId also) const {
    if (listener_ != nullptr) {
      tell({.kind = EventKind::next_turn,
            .rule = rule::turns,
            .also = also,
            .seat = state_.mover()});
      tell_any_ending();
    }
  }

  void tell_any_ending() const {
    const auto end = listener_ != nullptr ? ending_of(rules_, state_) : std::nullopt;
    if (end) {
      // The player named is the winner, or in a draw the one who is not to move.
      const bool is_draw = end->result == Result::draw;
      const Seat winner = winner_of(end->result);
      tell({.kind = is_draw ? EventKind::drawn : EventKind::won,
            .rule = end->rule,
            .also = end->rule == rule::quiet_limit.id ? rules_.cited(rule::quiet_turns) : "",
            .reason = rules_.particulars(*find_switch(Family::leaping, end->rule)).reason,
            .seat = is_draw ? other(state_.mover()) : winner});
    }
  }

  /// `rule` is that for a man.
  void tell_of(const Path& path, EventKind kind, RuleId rule, RuleId also) const {
    tell({.kind = kind,
          .effect = Effect::piece_moved,
          .rule = before_.is_king(path.move.from) ? rule::king.id : rule,
          .also = also,
          .seat = mover_,
          .site = path.move.from,
          .to = path.move.to,
          .over = path.taken,
          .route = path.route,
          .count = path.loops});
  }

  void remark(RuleId rule, std::string_view sentence) const {
    tell({.kind = EventKind::remark, .rule = rule, .reason = sentence, .seat = mover_});
  }

  void tell(Event event) const {
    if (listener_ != nullptr) {
      event.after = Position::of(state_);
      listener_->hear(event);
    }
  }

  const Rules& rules_;
  const State& before_;
  State state_;
  Seat mover_;
  Listener* listener_;
};

}  // namespace

/// @rules blocked capture
Moves legal_moves(const Rules& rules, const State& state) {
  if (state.awaits_lots()) {
    return {{.kind = MoveKind::first, .lot_winner = Seat::near},
            {.kind = MoveKind::first, .lot_winner = Seat::far}};
  }
  if (decided_by_pieces(rules, state) || rules.ask(rule::quiet_limit, state)) {
    return {};
  }
  Moves moves = moves_on_offer(rules, state);
  if (const Moves struck = struck_out(rules, state, moves); !struck.empty()) {
    std::erase_if(moves, [&](Move move) { return contains(struck, move); });
  }
  if (moves.empty()) {
    State without_huffs = state;
    without_huffs.forget_risks();
    moves = rules.ask(rule::blocked, rules, without_huffs) ? Moves{} : Moves{{MoveKind::pass}};
  }
  if (state.has_any_at_risk()) {
    for (const Site point : rules.bare_board().points()) {
      if (state.is_at_risk(point)) {
        moves.push_back({MoveKind::huff, point});
      }
    }
  }
  return moves;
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
    case MoveKind::huff:
      mover.huff(move.from);
      break;
    case MoveKind::stop:
      mover.stop();
      break;
    case MoveKind::pass:
      mover.pass();
      break;
    case MoveKind::first:
      mover.begin_game(move.lot_winner);
      break;
    default:
      throw std::logic_error("not a move of a leaping game");
  }
  return mover.state();
}

}  // namespace attest::leaping
