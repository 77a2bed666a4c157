// What is kept of earlier play: by a position, by an umpire, and by a game that records.

#include "model/families.hpp"
#include "model/umpire.hpp"
#include "properties/support/catch.hpp"
#include "properties/support/games.hpp"

namespace attest::test {

TEST_CASE("A position from another ruleset keeps only what this one remembers", "[examples]") {
  struct Kept {
    std::string id, remembering, fields, word;
  };
  const std::string sowing = "4,4,4,4,4,4/4,4,4,4,4,4 SSSSSS/NNNNNN 0,0 sow S S";
  const std::string rows = "....b/b..../w..../...../.....";
  for (const Kept& each : std::vector<Kept>{
           {"qelat", "last-counters=last-capturer", sowing, " captured=N"},
           {"qelat", "first-lift=leftmost-for-2", sowing, " turn=2"},
           {"qelat", "first-raid=free", sowing + " claimed=A:N", " raided=A"},
           {"alquerque", "capture=huff", rows + " w -", " huff=a4"},
           {"alquerque", "chain-direction=straight", rows + " w a3", " past=a2"},
           {"alquerque", "quiet-limit=draw-after-40", rows + " w -", " quiet=7"},
       }) {
    const Game& forgetting = game(each.id);
    const Game& remembering = supposing(forgetting, each.remembering);
    const Position position = remembering.read_position(each.fields + each.word);
    CHECK(remembering.write(remembering.as_kept(position)) == each.fields + each.word);
    CHECK(forgetting.write(forgetting.as_kept(position)) == each.fields);
  }
}

TEST_CASE("The umpire ends a game of Oware when two counters have chased each other round",
          "[examples]") {
  const Game& oware = game("oware");
  Position position = oware.read_position("0,0,0,0,0,1/0,0,0,0,0,1 SSSSSS/NNNNNN 23,23 sow S S");
  Umpire umpire;
  // After six moves each, the two counters have changed places.
  for (const std::string_view text : words("F f A a B b C c D d E e")) {
    REQUIRE(!oware.result(position));
    const Move move = oware.read_move(text);
    position = umpire.rule_on(oware, position, move, oware.play(position, move));
  }
  CHECK(oware.write(position) == "0,0,0,0,0,0/0,0,0,0,0,0 SSSSSS/NNNNNN 24,24 over - S");
}

TEST_CASE("A question bears on a move if a rival reading makes no game", "[examples]") {
  const auto refill_bears = [](const std::string& holeful, const std::string& stores) {
    RuleIds reads;
    const auto recording =
        make_game(corpus().ruleset("gabata-wuqro,counters-per-hole=" + holeful), &reads);
    after(
        *recording,
        recording->read_position("0,0,0,0,0,0/0,0,0,0,0,0 SSSSSS/NNNNNN " + stores + " refill - S"),
        "refill");
    return contains(reads, "refill");
  };
  // With level stores every reading fills each hole as at the start, but 60 counters do not go
  // into 12 holes by fours.
  CHECK(!refill_bears("4", "24,24"));
  CHECK(refill_bears("5", "30,30"));
}

TEST_CASE("Whether a chain may turn bears on a chain that does not say how it came", "[examples]") {
  const Ruleset may_turn =
      corpus().ruleset("alquerque,chain-direction=straight").with_readings("chain-direction=any");
  RuleIds reads;
  const auto recording = make_game(may_turn, &reads);
  const auto bears_on_moves = [&](const std::string& mover_and_chain) {
    reads.clear();
    recording->legal_moves(
        recording->parse_position("....b/b..../w..../...../..... " + mover_and_chain));
    return contains(reads, "chain-direction");
  };
  CHECK(bears_on_moves("w a3"));
  CHECK(!bears_on_moves("w -"));
}

}  // namespace attest::test
