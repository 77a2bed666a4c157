// Each rule of the leaping family, as something that holds of every position. A tag such as
// [leaping:hop] puts the property in that rule's row of the manual's traceability table.

#include <algorithm>
#include <set>

#include "properties/support/situations.hpp"

namespace attest::test {
namespace {

using Names = std::set<std::string>;

/// From the notation, which has one even when the game is over.
Seat mover_in(const Game& game, const Position& position) {
  const std::string text = game.write(position);
  return words(text)[1].front() == game.layout().letters[Seat::near] ? Seat::near : Seat::far;
}

struct Ways {
  Names steps;
  Names hops;
};

/// Read from the drawn lines, and not from the tables that the model moves by.
Ways along_the_lines(const Game& game, const Scene& scene, Seat mover) {
  Ways ways;
  const auto look_along = [&](const std::vector<Site>& line) {
    const auto piece = [&](std::size_t i) { return scene.sites[index(line[i])].owner; };
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
      if (piece(i) != mover || scene.chain.value_or(line[i]) != line[i]) {
        continue;
      }
      if (!piece(i + 1)) {
        ways.steps.insert(game.site_name(line[i]) + '-' + game.site_name(line[i + 1]));
      } else if (piece(i + 1) != mover && i + 2 < line.size() && !piece(i + 2)) {
        ways.hops.insert(game.site_name(line[i]) + 'x' + game.site_name(line[i + 2]));
      }
    }
  };
  for (const std::vector<Site>& line : game.layout().lines) {
    look_along(line);
    look_along({line.rbegin(), line.rend()});
  }
  return ways;
}

}  // namespace

TEST_CASE("Leaping: the board and the start are just what the readings in force say",
          "[properties][leaping:board][leaping:start][leaping:first-move]") {
  const auto property = [](const Game& game, const Position&) {
    const std::string start = game.write(game.start());
    std::string pieces(start.find(' '), '.');
    Strings lines;
    for (const Rule& rule : game.ruleset().rules()) {
      const Reading& reading = game.ruleset().reading(rule);
      lines.insert(lines.end(), reading.lines.begin(), reading.lines.end());
      for (std::size_t i = 0; i < reading.pieces.size(); ++i) {
        pieces[i] = reading.pieces[i] == '.' ? pieces[i] : reading.pieces[i];
      }
    }
    Strings drawn;
    for (const std::vector<Site>& line : game.layout().lines) {
      Strings names;
      std::ranges::transform(line, std::back_inserter(names),
                             [&](Site point) { return game.site_name(point); });
      drawn.push_back(join(names, " "));
    }
    RC_ASSERT(drawn == lines);
    RC_ASSERT(start.starts_with(pieces));
    RC_ASSERT(lower(game.side(*seat_of(game.actor(game.start())))) ==
              setting_of(game, "first-move"));
  };
  for_all_positions(property, Family::leaping);
}

TEST_CASE("Leaping: the legal moves are the steps and hops along the lines",
          "[properties][leaping:board][leaping:step][leaping:hop][leaping:capture][leaping:chains]["
          "leaping:blocked]") {
  const auto property = [](const Game& game, const Position& position) {
    const Scene scene = game.scene(position);
    auto [steps, moves] = along_the_lines(game, scene, mover_in(game, position));
    if (!scene.chain && (moves.empty() || setting_of(game, "capture") == "optional")) {
      moves.merge(steps);
    }
    if (scene.chain && setting_of(game, "chains") == "optional") {
      moves.insert("stop");
    }
    if (moves.empty() && setting_of(game, "blocked") == "pass") {
      moves.insert("pass");
    }
    const Strings legal = game.write_each(game.legal_moves(position));
    RC_ASSERT(Names(legal.begin(), legal.end()) ==
              (contains(scene.holdings.values, 0) ? Names{} : moves));
  };
  for_all_positions(property, Family::leaping);
}

TEST_CASE("Leaping: the turn passes, unless the piece that hopped may hop again",
          "[properties][leaping:turns][leaping:chains]") {
  const auto property = [](const Game& game, const Position& position, Move move) {
    const Seat mover = mover_in(game, position);
    const Position next = game.apply(position, move, nullptr);
    Scene scene = game.scene(next);
    scene.chain = move.to;
    const bool goes_on = move.kind == MoveKind::hop && setting_of(game, "chains") != "none" &&
                         !along_the_lines(game, scene, mover).hops.empty();
    RC_ASSERT((mover_in(game, next) == mover) == goes_on);
    RC_ASSERT(game.scene(next).chain == (goes_on ? scene.chain : std::nullopt));
  };
  for_all_moves(property, Family::leaping);
}

TEST_CASE("Leaping: the game ends when a side is gone, or by blockage",
          "[properties][leaping:winning][leaping:blocked]") {
  const auto property = [](const Game& game, const Position& position) {
    const Scene scene = game.scene(position);
    const Seat mover = mover_in(game, position);
    const auto [steps, hops] = along_the_lines(game, scene, mover);
    std::optional<Result> result;
    if (contains(scene.holdings.values, 0)) {
      result = scene.holdings[Seat::near] == 0 ? Result::far_wins : Result::near_wins;
    } else if (steps.empty() && hops.empty() && setting_of(game, "blocked") != "pass") {
      result = setting_of(game, "blocked") == "draws" ? Result::draw : win_for(other(mover));
    }
    RC_ASSERT(game.result(position) == result);
    RC_ASSERT(game.actor(position) == (result ? Actor::nobody : actor_at(mover)));
    RC_ASSERT(!game.customary(position));
  };
  for_all_positions(property, Family::leaping);
}

}  // namespace attest::test
