#include "tools/apps/cli/invocation.hpp"
#include "tools/pages/document/notices.hpp"
#include "tools/pages/rulebook/rulebook.hpp"

namespace attest::cli {
namespace {

Exit run_games(Invocation& call) {
  const Corpus& corpus = call.corpus();
  const std::optional<Ruleset> one =
      call.operands().empty()
          ? std::nullopt
          : std::optional(corpus.ruleset(call.operands(1).front()).as_published());
  if (call.wants("json")) {
    Definitions games = corpus.games();
    std::erase_if(games, [&](const auto& game) { return one && game->id != one->game().id; });
    call.emit(catalogue_json(games));
  } else {
    const doc::Blocks blocks = one ? catalogue_entry(*one) : catalogue(corpus.names(), main_games);
    call.emit(doc::write_text(blocks) + '\n' + doc::write_text(doc::footer({})));
  }
  return Exit::done;
}

}  // namespace

Command games_command() {
  return {.name = "games",
          .operands = "[GAME]",
          .summary = "list the games, or give one game's presets and questions",
          .formats = {"text", "json"},
          .examples = {"attest games", "attest games checkers"},
          .run = run_games};
}

}  // namespace attest::cli
