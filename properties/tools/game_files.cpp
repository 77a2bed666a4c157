// The corpus, and the checks that a game's file must pass.

#include <set>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "model/evidence/citation.hpp"
#include "properties/support/catch.hpp"
#include "properties/support/games.hpp"
#include "tools/corpus/dry_run.hpp"
#include "tools/rulebook/illustration.hpp"

namespace attest::test {
namespace {

/// What loading says of a built-in game's file, under a new id and with one edit.
std::string complaint_after_edit(const std::string& id, std::string_view old_text,
                                 std::string_view new_text) {
  std::string text(embedded_text(corpus_files(), id + "/game.toml"));
  text.replace(text.find(id), id.size(), "edited");
  REQUIRE(text.find(old_text) != std::string::npos);
  text.replace(text.find(old_text), old_text.size(), new_text);
  return complaint<InputError>([&] { Corpus(corpus()).add_game(text, "edited.toml"); });
}

std::set<long long> sentences_covered(const std::string& id, const std::string& field) {
  const GameDefinition& definition = game(id).ruleset().game();
  std::set<long long> covered;
  for (const auto* claims : {&definition.claims, &definition.context}) {
    for (const Claim& claim : *claims) {
      const Locator& at = claim.where;
      if ((at.via.empty() ? at.source : at.via) + " " + at.field == field &&
          claim.topic != "Transcription") {
        for (const std::string_view end : split(at.sentence, '-')) {
          covered.insert(whole_number(end).value());
        }
      }
    }
  }
  return covered;
}

}  // namespace

TEST_CASE("Loading refuses evidence that does not hold together", "[tools]") {
  const auto edited = [](std::string_view old_text, std::string_view new_text) {
    return complaint_after_edit("gabata-wuqro", old_text, new_text);
  };
  CHECK(edited("version = 1", "version = 1") == "nothing thrown");
  CHECK_SAYS(edited("standing = \"stated\"\n", ""), "has no 'standing'");
  CHECK_SAYS(edited("\"stated\"", "\"statd\""), "did you mean 'stated'");
  CHECK_SAYS(edited("[\"p-after-opening\"]", "[\"p-after-openin\"]"),
             "did you mean 'p-after-opening'");
  CHECK_SAYS(edited("[\"p-after-opening\"]", "[]"), "is called stated but cites no claim");
  CHECK_SAYS(edited("[\"p-stop\", \"s-stop\"]", "[\"p-stop\"]"),
             "the claim 's-stop' leads nowhere");
  CHECK_SAYS(edited("source = \"dlp-1244\"", "source = \"dlp-1245\""), "unknown source 'dlp-1245'");
  CHECK_SAYS(edited(", field = \"Rules\", sentence = 1 }", " }"), "needs a locator");
  CHECK_SAYS(edited("id = \"s-board\"", "id = \"s-counters\""), "a second claim");
  CHECK_SAYS(edited("id = \"relay\"", "id = \"relays\""), "did you mean 'relay'");
  CHECK_SAYS(edited("id = \"skipped\"", "id = \"skiped\""), "did you mean 'skipped'");
  CHECK_SAYS(edited("\"refill=fours\"", "\"refill=four\""), "did you mean 'fours'");
  CHECK_SAYS(edited("holes_per_row = 6", "holes_per_row = 60"), "from 2 to 12");
  CHECK_SAYS(edited("version = 1", "version = 2"), "edited.toml:1: ");
  CHECK_SAYS(edited("title =", "titel ="), "edited.toml:3: unknown game file key 'titel'");
  CHECK_SAYS(edited("title =", "title"), "edited.toml:3: not valid TOML");
}

TEST_CASE("Loading refuses a board that cannot be played on", "[tools]") {
  const auto edited = [](std::string_view old_text, std::string_view new_text) {
    return complaint_after_edit("ratti-chitti-bakri", old_text, new_text);
  };
  CHECK_SAYS(edited("\"a1 a2 a3", "\"a1 z2 a3"), "'z2', which is in none of the rows");
  CHECK_SAYS(edited("\"b1 b2 b3", "\"a2 a3\", \"b1 b2 b3"), "two lines join");
  CHECK_SAYS(edited("\"a9 b9", "\"b9 b9"), "in the rows twice");
  CHECK_SAYS(edited("pieces = \"rrrrrrrrr/", "pieces = \""), "has 9 rows");
  CHECK_SAYS(edited("id = \"red\"", "id = \"black\""), "unknown first-move setting");
}

TEST_CASE("Every sentence of the two records is accounted for", "[tools]") {
  // The sentences were counted in the published records.
  CHECK(sentences_covered("gabata-wuqro", "dlp-1217 Content").size() == 7);
  CHECK(sentences_covered("gabata-wuqro", "dlp-1217 Rules").size() == 16);
  CHECK(sentences_covered("ratti-chitti-bakri", "aib-281 Description").size() == 14);
  CHECK(sentences_covered("ratti-chitti-bakri", "aib-281 Rules").size() == 6);
}

TEST_CASE("Every reading has a citation, and a diagram unlike its rivals'", "[tools]") {
  for (const auto& definition : corpus().games()) {
    const Ruleset ruleset(definition);
    try_every_reading(ruleset);
    for (const Rule& rule : ruleset.rules()) {
      std::set<std::string> drawings;
      for (std::size_t reading = 0; reading < rule.readings.size(); ++reading) {
        INFO(definition->id << " " << label(rule, rule.readings[reading]));
        const std::string drawing = doc::write_text(illustrate(ruleset, rule, reading));
        CHECK(!drawing.empty());
        CHECK(drawings.insert(drawing).second);
        CHECK(!citations(ruleset.with(rule, reading), rule.id).empty());
      }
    }
  }
}

}  // namespace attest::test
