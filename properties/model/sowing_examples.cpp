// Meetings of sowing rules that random play seldom finds, worked out from the settings' sentences.

#include "model/errors.hpp"
#include "model/families.hpp"
#include "properties/support/catch.hpp"
#include "properties/support/games.hpp"

namespace attest::test {
namespace {

/// Checks the position after a move, and which rules remark on it.
void check_remarked(const std::string& ruleset, const std::string& before, const std::string& move,
                    const std::string& expected, const RuleIds& remarks) {
  const Game& played = game(ruleset);
  const Position position = played.read_position(before);
  CHECK(played.write(after(played, position, move)) == expected);
  RuleIds found;
  for (const Event& event : played.events(position, played.read_move(move))) {
    if (event.kind == EventKind::remark) {
      found.push_back(event.rule);
    }
  }
  CHECK(found == remarks);
}

}  // namespace

TEST_CASE("An opening that would take a whole side takes nothing, and says why", "[examples]") {
  // South's one counter makes four in a, which is all that North has.
  check_remarked(
      "gabata-wuqro,holes-per-row=2,counters-per-hole=1,relay=none,too-few=none-left,"
      "opening-captures=as-usual,grand-slam=captures-nothing",
      "1,0/3,0 SS/NN 0,0 open S S", "open", "0,0/4,0 SS/NN 0,0 sow N S", {"grand-slam"});
}

TEST_CASE("A run of captures stops at a claimed hole, and not for the side that it is on",
          "[examples]") {
  // F makes two in a and in b. The capture would run back from b to a.
  check_remarked("oware,claiming=at-4",
                 "4,4,4,4,4,2/1,1,6,6,6,6 SSSSSS/NNNNNN 0,0 sow S S claimed=a:N", "F",
                 "4,4,4,4,4,0/2,0,6,6,6,6 SSSSSS/NNNNNN 2,0 sow N S claimed=a:N", {});
}

TEST_CASE("Nothing is left to agree on once a claimed hole has won the game", "[examples]") {
  // Three counters are in play, so the round ends. The five in a are over half of the eight.
  check_remarked(
      "qelat,holes-per-row=2,counters-per-hole=2,too-few=four-left,last-counters=agreement,"
      "winning=majority",
      "1,0/5,2 SS/NN 0,0 sow S S claimed=a:S", "A", "0,1/0,2 SS/NN 5,0 over - S", {});
}

TEST_CASE("Holes that start unequal suit only their own board, and one round", "[examples]") {
  const Ruleset unequal = own_game(R"(
    extends = 'kalah'
    board = { holes_per_row = 3, start = '4,0,1/2,3,5' })");
  const auto start_with = [&](std::string_view items) {
    const auto made = make_game(unequal.with(items));
    return made->write(made->start());
  };
  const auto refused = [&](std::string_view items) {
    return complaint<InputError>([&] { start_with(items); });
  };
  CHECK(start_with("") == "4,0,1/2,3,5 SSS/NNN 0,0 sow S S");
  CHECK(start_with("holes-per-row=2,counters-per-hole=3") == "3,3/3,3 SS/NN 0,0 sow S S");
  CHECK_SAYS(refused("holes-per-row=2"), "a list of 6 holes, so suppose a counters-per-hole too");
  CHECK_SAYS(refused("winning=all-holes"), "there is no holeful");
  CHECK_SAYS(refused("winning=down-to-1"), "there is no holeful");
}

}  // namespace attest::test
