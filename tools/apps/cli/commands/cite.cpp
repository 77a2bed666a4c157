#include <fmt/core.h>

#include "model/evidence/citation.hpp"
#include "tools/apps/cli/invocation.hpp"
#include "tools/games/corpus/csl.hpp"
#include "tools/games/corpus/json_header.hpp"
#include "tools/pages/rulebook/bibtex.hpp"

namespace attest::cli {
namespace {

Exit run_cite(Invocation& call) {
  const Ruleset& ruleset = call.game().ruleset();
  const std::vector<Reference> references = references_of(ruleset.game());
  if (call.wants("bibtex") || call.wants("biblatex")) {
    const std::string supposed = supposed_in(ruleset);
    call.emit(fmt::format(
        "% The works behind {}\n{}% From attest's corpus {}\n\n{}", ruleset.full_name(),
        supposed.empty() ? ""
                         : fmt::format("% None is behind what the user supposed: {}\n", supposed),
        corpus_version(),
        write_bibtex(references,
                     call.wants("bibtex") ? BibStyle::plain : BibStyle::knows_addresses)));
  } else if (call.wants("csl")) {
    call.emit(references_csl(ruleset.game()));
  } else if (call.wants("json")) {
    Json json = json_header(ruleset);
    json["sources"] = read_json(write_csl(ruleset.game().sources));
    json["software"] = read_json(references_csl(ruleset.game())).back();
    call.emit(write_json(json));
  } else {
    call.emit(references_document(ruleset));
  }
  return Exit::done;
}

}  // namespace

Command cite_command() {
  return {.name = "cite",
          .operands = "RULESET",
          .summary = "list the works behind a ruleset",
          .details =
              "The list prints as it stands, and ends with attest itself. What we saw of each work "
              "is told apart.",
          .formats = with_pages({"bibtex", "biblatex", "csl"}),
          .examples = {"attest cite gabata-wuqro", "attest cite ratti-chitti-bakri -o sources.bib"},
          .run = run_cite};
}

}  // namespace attest::cli
