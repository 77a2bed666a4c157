#include "tools/apps/cli/invocation.hpp"
#include "tools/games/corpus/json_header.hpp"
#include "tools/pages/rulebook/switch_list.hpp"

namespace attest::cli {
namespace {

constexpr std::string_view how_to_suppose =
    "To suppose a rule, add it to a ruleset after a comma, as it is written below. N stands for a "
    "number, and NEAR or FAR for the name of a side. A setting that is not among the game's own "
    "readings is marked as yours on every page.";

Exit run_switches(Invocation& call) {
  const std::string operand = call.operands().empty() ? "" : lower(call.operands(1).front());
  std::vector<Family> families;
  for (const Family family : {Family::sowing, Family::leaping}) {
    if (operand.empty() || operand == name(family)) {
      families.push_back(family);
    }
  }
  const Ruleset* ruleset = families.empty() ? &call.game().ruleset() : nullptr;
  doc::Document document{"Switches and settings", "Rules that can be set"};
  Json json{{"corpus_version", corpus_version()}};
  if (ruleset != nullptr) {
    families = {ruleset->game().family};
    document = {document.kind, ruleset->game().title, {*ruleset}};
    json = json_header(*ruleset);
  }
  document.blocks = {doc::Paragraph{std::string(how_to_suppose)}};
  for (const Family family : families) {
    doc::append(document.blocks, switch_list(family, ruleset));
    for (const Json& each : switch_list_json(family, ruleset)) {
      json["switches"].push_back(each);
    }
  }
  if (call.wants("json")) {
    call.emit(write_json(json));
  } else {
    call.emit(document);
  }
  return Exit::done;
}

}  // namespace

Command switches_command() {
  return {
      .name = "switches",
      .operands = "[FAMILY|RULESET]",
      .summary = "list the rules that you can suppose, in plain words",
      .details =
          "A FAMILY is sowing or leaping. With a ruleset, each setting is told with its numbers, "
          "the one in force is marked, and the game's own readings have their standing.",
      .formats = with_pages({}),
      .examples = {"attest switches leaping", "attest switches gabata-wuqro,feeding=must"},
      .run = run_switches};
}

}  // namespace attest::cli
