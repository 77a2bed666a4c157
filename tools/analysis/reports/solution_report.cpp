#include <fmt/core.h>

#include "tools/analysis/reports/findings.hpp"
#include "tools/analysis/reports/solutions.hpp"
#include "tools/games/corpus/json_header.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/document/parts.hpp"

namespace attest {
namespace {

std::string circle_headline(const Game& game, int margin) {
  return fmt::format("With best play on both sides the round goes in a circle, and never ends. {}.",
                     margin == 0 ? "The stores are then level"
                                 : fmt::format("{} is then ahead by {}",
                                               game.side(margin > 0 ? Seat::near : Seat::far),
                                               counted(std::abs(margin), "counter")));
}

std::string solution_headline(const Game& game, const Position& position, int margin,
                              const Moves& line) {
  if (!line.empty() && seat_of(game.actor(History(game, position, line).position()))) {
    return circle_headline(game, margin);
  }
  return margin == 0 ? "With best play on both sides, the round ends level."
                     : fmt::format("With best play on both sides, {} wins the round by {}.",
                                   game.side(margin > 0 ? Seat::near : Seat::far),
                                   counted(std::abs(margin), "counter"));
}

std::string bounds_headline(const Game& game, const Position& position,
                            const MarginBounds& bounds) {
  return bounds.is_exact()
             ? solution_headline(game, position, bounds.least, bounds.best_line)
             : fmt::format(
                   "The round is not solved. With best play South's margin is from {:+} to {:+}.",
                   bounds.least, bounds.most);
}

doc::Blocks move_value_blocks(const Game& game, const Position& position,
                              const SolvedRound& round) {
  doc::Table table{{"move", "margin", "note"}};
  for (const auto& [move, margin] : round.move_values(position)) {
    table.rows.push_back({game.write(move), fmt::format("{:+}", margin),
                          margin == round.margin(position) ? "best" : ""});
  }
  return {doc::board_figure(game, position, capitalised(situation(game, position)) + '.'), table};
}

}  // namespace

Strings solver_conventions(const Game& game) {
  Strings conventions{"Play that never ends scores the stores as they stand.",
                      "Where the players must agree, each keeps what is in their own holes."};
  if (game.awaits_first_lot(game.start())) {
    conventions.emplace_back(
        "From the start, South is taken to win the lots. If North wins them, the two change "
        "places.");
  }
  return conventions;
}

doc::Document solution_document(const Game& game, const Position& position,
                                const SolvedRound& round) {
  using namespace doc;
  const Moves best_line = round.best_line(position);
  const Strings conventions = solver_conventions(game);
  Blocks blocks{
      Paragraph{solution_headline(game, position, round.margin(position), best_line), "lead"},
      Paragraph{
          fmt::format("This is exact, over all {} that the round can reach, with {}. A margin is "
                      "South's store less "
                      "North's when the round is over. These conventions of ours apply:",
                      counted(static_cast<long long>(round.positions()), "position"),
                      counted(static_cast<long long>(round.endless_moves()), "endless move"))},
      List{{conventions.begin(), conventions.end()}}, Heading{2, "The value of each move"}};
  append(blocks, move_value_blocks(game, position, round));
  if (game.unspoken_move(position) == Move{MoveKind::open}) {
    blocks.emplace_back(Heading{3, "After " + code(game.write(best_line.front()))});
    append(blocks,
           move_value_blocks(game, game.apply(position, best_line.front(), nullptr), round));
  }
  const History line(game, position, best_line);
  append(blocks,
         {Heading{2, "A best line"}, Paragraph{seat_of(game.actor(line.position()))
                                                   ? "It comes back to an earlier position, and "
                                                     "neither player gains by leaving the circle."
                                                   : "It runs to the end of the round."}});
  append(blocks, witness_blocks(line));
  return {"A round solved", game.ruleset().game().title, {game.ruleset()}, std::move(blocks)};
}

std::string solution_json(const Game& game, const Position& position, const SolvedRound& round) {
  const Moves best_line = round.best_line(position);
  Json json = json_header(game.ruleset());
  json.update({{"summary", solution_headline(game, position, round.margin(position), best_line)},
               {"complete", true},
               {"position", game.write(position)},
               {"positions", round.positions()},
               {"endless_moves", round.endless_moves()},
               {"margin", round.margin(position)},
               {"values", Json::object()},
               {"moves", game.write_each(best_line)},
               {"conventions", solver_conventions(game)}});
  for (const auto& [move, margin] : round.move_values(position)) {
    json["values"][game.write(move)] = margin;
  }
  return write_json(json);
}

doc::Document bounds_document(const Game& game, const Position& position,
                              const MarginBounds& bounds) {
  using namespace doc;
  const Strings conventions = solver_conventions(game);
  Blocks blocks{
      Paragraph{bounds_headline(game, position, bounds), "lead"},
      Paragraph{fmt::format("{} proved by a search of {}{}: South can make sure of a margin of {}, "
                            "and North can hold South to {}. A margin is South's store less "
                            "North's when the round is over. These conventions of ours apply:",
                            bounds.is_exact() ? "This is exact. It is" : "The bounds are",
                            counted(static_cast<long long>(bounds.positions_searched), "position"),
                            bounds.counters_tabled == 0
                                ? ""
                                : fmt::format(", down to tables of the boards with up to {}",
                                              counted(bounds.counters_tabled, "counter")),
                            bounds.least, bounds.most)},
      List{{conventions.begin(), conventions.end()}},
      board_figure(game, position, capitalised(situation(game, position)) + '.')};
  if (!bounds.best_line.empty()) {
    blocks.emplace_back(Heading{2, "A best line"});
    append(blocks, witness_blocks(History(game, position, bounds.best_line)));
  }
  return {bounds.is_exact() ? "A round solved" : "Bounds on a round",
          game.ruleset().game().title,
          {game.ruleset()},
          std::move(blocks)};
}

std::string bounds_json(const Game& game, const Position& position, const MarginBounds& bounds) {
  Json json = json_header(game.ruleset());
  json.update({{"summary", bounds_headline(game, position, bounds)},
               {"complete", bounds.is_exact()},
               {"position", game.write(position)},
               {"positions", bounds.positions_searched},
               {"margin", bounds.is_exact() ? Json(bounds.least) : Json()},
               {"bounds", {{"least", bounds.least}, {"most", bounds.most}}},
               {"moves", game.write_each(bounds.best_line)},
               {"conventions", solver_conventions(game)}});
  return write_json(json);
}

}  // namespace attest
