#include "properties/support/games.hpp"

#include <map>

#include <fmt/core.h>

#include "model/families.hpp"

namespace attest::test {
namespace {

/// A game file that opens every switch as a question, with a reading for each setting.
std::string with_every_switch_open(const std::string& base) {
  std::string text = fmt::format("version = 1\nid = 'open-{0}'\nextends = '{0}'\n", base);
  for (const Switch& step : switches_of(Family::sowing)) {
    if (!step.settings.empty()) {
      text += fmt::format("[[question]]\nid = '{}'\ntitle = 'T'\ntext = 'Q'\n", step.id);
    }
    for (const std::string_view setting : step.settings) {
      text += fmt::format("[[question.reading]]\nid = '{}'\ntext = 'R'\nstanding = 'convention'\n",
                          setting == "N-holes" ? "9-holes" : setting);
    }
  }
  return text;
}

}  // namespace

const Corpus& corpus() {
  static const Corpus built_in;
  return built_in;
}

const Corpus& wider_corpus() {
  static const Corpus wider = [] {
    Corpus games;
    for (const char* base : {"gabata-wuqro", "gebeta"}) {
      games.add_game(with_every_switch_open(base), "open.toml");
    }
    return games;
  }();
  return wider;
}

const Game& game(const std::string& ruleset) {
  static std::map<std::string, std::unique_ptr<const Game>> games;
  auto& known = games[ruleset];
  if (!known) {
    known = make_game(wider_corpus().ruleset(ruleset));
  }
  return *known;
}

std::string setting_of(const Game& game, RuleId id) {
  const Rule* rule = find_by_id(game.ruleset().rules(), id);
  return rule != nullptr ? game.ruleset().reading(*rule).setting : "";
}

Position after(const Game& game, const Position& from, std::string_view moves) {
  Position position = from;
  for (const std::string_view turn : words(moves)) {
    for (const Move move : game.read_turn(turn)) {
      position = game.play(position, move);
    }
  }
  return position;
}

}  // namespace attest::test
