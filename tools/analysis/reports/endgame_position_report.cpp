// One position of a leaping game, solved.

#include <fmt/core.h>

#include "tools/analysis/reports/findings.hpp"
#include "tools/analysis/reports/solutions.hpp"
#include "tools/games/corpus/json_header.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/document/parts.hpp"

namespace attest {
namespace {

using leaping::Leaper;

Result result_for(Seat mover, leaping::Worth worth) {
  return worth.outcome() == 0 ? Result::draw : win_for(worth.outcome() > 0 ? mover : other(mover));
}

std::string who_wins(const Game& game, Result result) {
  return game.side(winner_of(result)) + " wins";
}

std::string endgame_headline(const Game& game, Result result) {
  return result == Result::draw
             ? "With best play on both sides this is a draw: neither player can force a win."
             : fmt::format("With best play on both sides, {}.", who_wins(game, result));
}

History best_endgame(const leaping::Endgames& tables, const Position& position) {
  return {tables.leaper().game(), position, tables.best_line(Leaper::pieces_of(position))};
}

}  // namespace

doc::Document endgame_document(const leaping::Endgames& tables, const Position& position) {
  using namespace doc;
  const Game& game = tables.leaper().game();
  const leaping::Pieces at = Leaper::pieces_of(position);
  const Result result = result_for(at.mover, tables.worth(at));
  const std::vector<leaping::Leap> best = tables.best_moves(at);
  Table table{{"move", "result", "turns", "note"}};
  for (const Move move : game.legal_moves(position)) {
    const leaping::Leap leap = tables.leaper().leap_of(move);
    const leaping::Worth worth = tables.worth_of_move(at, leap);
    const bool is_best = std::ranges::count(best, move, &leaping::Leap::move) > 0;
    table.rows.push_back(
        {game.write(move),
         worth.outcome() == 0 ? "a draw" : who_wins(game, result_for(at.mover, worth)),
         worth.outcome() == 0 ? "" : grouped(worth.turns()), is_best ? "best" : ""});
  }
  Blocks blocks{
      Paragraph{endgame_headline(game, result), "lead"},
      Paragraph{"This is exact. Play that never ends counts as a draw, by a convention of ours."},
      board_figure(game, position, capitalised(situation(game, position)) + '.')};
  if (!table.rows.empty()) {
    const History line = best_endgame(tables, position);
    append(blocks,
           {Heading{2, "The value of each move"},
            Paragraph{"The turns are those of both players, up to the next capture or crowning, or "
                      "the end. The winner hurries, and the loser delays."},
            table, Heading{2, "A best line"},
            Paragraph{game.result(line.position())
                          ? fmt::format("It runs to the end of the game, in {}.",
                                        counted(std::ssize(line.turns()), "turn"))
                          : "These are its first turns. Neither player need ever give way."}});
    append(blocks, witness_blocks(line));
  }
  return {"An endgame solved", game.ruleset().game().title, {game.ruleset()}, std::move(blocks)};
}

std::string endgame_json(const leaping::Endgames& tables, const Position& position) {
  const Game& game = tables.leaper().game();
  const leaping::Pieces at = Leaper::pieces_of(position);
  const leaping::Worth worth = tables.worth(at);
  Json json = json_header(game.ruleset());
  json.update({{"summary", endgame_headline(game, result_for(at.mover, worth))},
               {"complete", true},
               {"position", game.write(position)},
               {"outcome", game.write(result_for(at.mover, worth))},
               {"turns_to_progress", worth.outcome() == 0 ? Json() : Json(worth.turns())},
               {"values", Json::object()},
               {"moves", game.write_each(best_endgame(tables, position).moves())}});
  for (const Move move : game.legal_moves(position)) {
    json["values"][game.write(move)] =
        game.write(result_for(at.mover, tables.worth_of_move(at, tables.leaper().leap_of(move))));
  }
  return write_json(json);
}

}  // namespace attest
