#include "tools/pages/record/replay.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/games/play/run_ahead.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/record/failure_text.hpp"

namespace attest {
namespace {

constexpr Move stop_move{MoveKind::stop};
constexpr std::size_t most_possible_turns = 10'000;

bool may_stop(const Game& game, const Position& position) {
  return game.in_mid_turn(position) && !game.refusal(position, stop_move);
}

bool awaits_refill(const Game& game, const Position& position) {
  return game.unspoken_move(position) == Move{MoveKind::refill};
}

/// The opponent's next move shows that a chain has stopped.
bool implies_stop(const Game& game, const Position& position, Move next) {
  if (!may_stop(game, position)) {
    return false;
  }
  const bool moves_a_piece = next.kind == MoveKind::step || next.kind == MoveKind::hop;
  return next.kind == MoveKind::pass ||
         (moves_a_piece && game.scene(position).sites[index(next.from)].owner ==
                               other(*seat_of(game.actor(position))));
}

/// The first move shows who won the lots for it, unless either player could have made it.
std::optional<Move> implied_lot(const Game& game, const Position& position, Move next) {
  Moves lots = game.awaits_first_lot(position) ? game.legal_moves(position) : Moves{};
  std::erase_if(lots, [&](Move lot) {
    return !run_ahead(game, game.apply(position, lot, nullptr), [&](const Position& at) {
              return !game.refusal(at, next);
            }).has_arrived;
  });
  return lots.size() == 1 ? std::optional(lots.front()) : std::nullopt;
}

/// Whichever is legal. If neither is, the one that a player would have meant.
Move step_or_hop(const Game& game, const Position& position, Move step) {
  const Move hop{MoveKind::hop, step.from, step.to};
  const Position next =
      may_stop(game, position) ? game.apply(position, stop_move, nullptr) : position;
  for (const Move move : {hop, step}) {
    if (!game.refusal(position, move) || !game.refusal(next, move) ||
        implied_lot(game, position, move)) {
      return move;
    }
  }
  return game.layout().are_neighbours(step.from, step.to) ? step : hop;
}

Move move_meant(const Game& game, const Position& position, const ScriptItem& item) {
  if (item.may_be_a_hop && item.move->kind == MoveKind::step) {
    return step_or_hop(game, position, *item.move);
  }
  if (!item.is_in_movers_row) {
    return *item.move;
  }
  const Position ready =
      run_ahead(game, position, [&](const Position& at) { return !game.unspoken_move(at); }).end;
  const bool is_norths =
      item.player.value_or(seat_of(game.actor(ready)).value_or(Seat::near)) == Seat::far;
  return {MoveKind::sow,
          site_at(index(item.move->from) + (is_norths ? game.layout().sites.size() / 2 : 0))};
}

bool is_others_turn(const Game& game, const Position& position, std::optional<Seat> player) {
  return player && game.actor(position) == actor_at(other(*player));
}

ReplayFailure out_of_turn(const Game& game, const Position& position, std::optional<Seat> player) {
  const std::string claim = player ? fmt::format("the record has {} move next", game.side(*player))
                                   : "the record has another turn";
  const auto ending = game.ending(position);
  return {.refusal = Refusal{ending ? ending->rule : "turns",
                             fmt::format("{}, but {}", claim, situation(game, position))},
          .claim = claim};
}

std::optional<ReplayFailure> follow_move(History& history, const ScriptItem& item) {
  const Game& game = history.game();
  const Move move = move_meant(game, history.position(), item);
  if (item.continues_chain && !game.in_mid_turn(history.position())) {
    return ReplayFailure{.refusal = game.refusal(history.position(), stop_move), .move = move};
  }
  if (implies_stop(game, history.position(), move)) {
    history.add(stop_move);
  }
  if (const auto lot =
          history.turns().empty() ? implied_lot(game, history.position(), move) : std::nullopt) {
    history.add(*lot);
  }
  // A wrong `refill:S` is an error here, and not a sign that this refill was left out.
  const bool ends_a_round = closes_round(move) || move.kind == MoveKind::share;
  std::optional<Refusal> refusal;
  const RunAhead left_out = run_ahead(game, history.position(), [&](const Position& at) {
    refusal = game.refusal(at, move);
    return !refusal || (ends_a_round && awaits_refill(game, at));
  });
  for (const Move unspoken : left_out.moves) {
    history.add(unspoken);
  }
  if (is_others_turn(game, history.position(), item.player)) {
    return out_of_turn(game, history.position(), item.player);
  }
  if (refusal) {
    return ReplayFailure{.refusal = refusal, .move = move};
  }
  history.add(move);
  return std::nullopt;
}

/// A chain is one turn, with or without its `stop`.
void add_turns(const Game& game, const Position& position, const Moves& lead, const Moves& so_far,
               std::vector<Guess>& found) {
  for (const Move move : game.legal_moves(position)) {
    if (found.size() > most_possible_turns) {
      throw InputError(fmt::format("a turn that was not seen may have at most {} ways to go",
                                   grouped(most_possible_turns)));
    }
    Moves turn = so_far;
    turn.push_back(move);
    if (const Position next =
            move.kind == MoveKind::hop ? game.apply(position, move, nullptr) : position;
        move.kind == MoveKind::hop && game.in_mid_turn(next)) {
      add_turns(game, next, lead, turn, found);
    } else {
      Guess& guess = found.emplace_back(Guess{lead, game.write_turn(turn)});
      guess.moves.insert(guess.moves.end(), turn.begin(), turn.end());
    }
  }
}

/// An observer may have looked before or after the moves that the record leaves out.
bool fits(const Game& game, Position position, const PartialPosition& seen_position) {
  if (seen_position.agrees_with(game, game.without_memory(position))) {
    return true;  // Nobody looking at a board can see what it remembers.
  }
  if (may_stop(game, position) && !seen_position.agrees_with(game, position)) {
    position = game.apply(position, stop_move, nullptr);
  }
  // A refill that empties the stores would make 0,0 fit any round, so stores alone stop short of
  // it.
  const auto is_to_empty_the_stores = [&](const Position& at) {
    return awaits_refill(game, at) &&
           game.scene(game.apply(at, {MoveKind::refill}, nullptr)).holdings == PerSeat<int>{};
  };
  const RunAhead run = run_ahead(game, position, [&](const Position& at) {
    return seen_position.agrees_with(game, at) ||
           (!seen_position.sees(0) && is_to_empty_the_stores(at));
  });
  return seen_position.agrees_with(game, run.end);
}

}  // namespace

std::vector<Guess> possible_turns(const Game& game, const Position& position,
                                  std::optional<Seat> player) {
  Moves lead(may_stop(game, position) ? 1 : 0, stop_move);
  std::vector<Guess> found;
  run_ahead(game, lead.empty() ? position : game.apply(position, stop_move, nullptr),
            [&](const Position& at) {
              if (!is_others_turn(game, at, player)) {
                add_turns(game, at, lead, {}, found);
              }
              lead.push_back(game.unspoken_move(at).value_or(stop_move));
              return false;
            });
  return found;
}

std::optional<ReplayFailure> follow_item(History& history, const Script& script, std::size_t item) {
  if (script[item].move || script[item].is_unseen) {
    auto failure = script[item].move
                       ? follow_move(history, script[item])
                       : out_of_turn(history.game(), history.position(), script[item].player);
    if (failure) {
      failure->item = item;
    }
    return failure;
  }
  for (const PartialPosition& seen_position : script[item].observed) {
    if (!fits(history.game(), history.position(), seen_position)) {
      return ReplayFailure{item, std::nullopt, seen_position.text()};
    }
  }
  return std::nullopt;
}

History replay(const Game& game, const Position& start, const Record& written) {
  const Record record = understood(game, written, [&](const Record& tried) {
    const Script script = read_script(game, tried);
    History history(game, start);
    std::size_t item = 0;
    while (item < script.size() && !follow_item(history, script, item)) {
      ++item;
    }
    return item == script.size() || script[item].is_unseen;
  });
  const Script script = read_script(game, record);
  if (const auto unseen = std::ranges::find(script, true, &ScriptItem::is_unseen);
      unseen != script.end()) {
    throw PlacedError(record.place(record.entries[unseen->entry].line),
                      "? is a turn that was not seen, so the game cannot be told. 'attest validate "
                      "RULESET --log FILE' says what it could have been. If it is a mark on the "
                      "move before, leave no space between them");
  }
  History history(game, start);
  for (std::size_t item = 0; item < script.size(); ++item) {
    if (const auto failure = follow_item(history, script, item)) {
      throw RulesBroken(explain(*failure, history, record, script));
    }
    if (!script[item].move) {
      history.comment(record.entries[script[item].entry].text);
    }
  }
  return history;
}

}  // namespace attest
