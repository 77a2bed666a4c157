#include "tools/apps/workbench/answers/observed.hpp"

#include "model/errors.hpp"
#include "model/evidence/citation.hpp"
#include "model/evidence/sentence.hpp"
#include "tools/conformance/validate/report/formats.hpp"
#include "tools/pages/record/numbering.hpp"
#include "tools/pages/record/replay.hpp"

namespace attest::workbench {
namespace {

std::optional<Record> record_in(const LogFile& log) {
  return is_record(log.text)
             ? std::optional(with_numbering(read_record(log.text, log.name), log.numbering))
             : std::nullopt;
}

/// Null if the record names none.
const Game* game_named_by(Desk& desk, const std::optional<Record>& record) {
  const Tag* tag = record ? find_tag(record->tags, "Ruleset") : nullptr;
  return tag != nullptr ? at_place(record->place(tag->line), [&] { return &desk.game(tag->value); })
                        : nullptr;
}

/// A reading that is named is binding, so only the suppositions are.
std::string with_questions_open(const Ruleset& ruleset) {
  std::string name = ruleset.game().id;
  for (const Supposition& each : ruleset.suppositions()) {
    name += ',' + label(each, ruleset.game());
  }
  return name;
}

/// Only a record that conforms is evidence for a reading.
Json questions_json(const Report& report) {
  Json list = Json::array();
  for (const Identified& each : report.questions) {
    const Rule& question = *each.question;
    if (report.verdict == Verdict::conforms && !each.is_binding) {
      Json readings = Json::array();
      for (const Reading& reading : question.readings) {
        readings.push_back(
            {{"name", capitalised(reading_name(report.asked.game(), question, reading))},
             {"fits", contains(each.readings, reading.id)}});
      }
      list.push_back({{"title", question.title},
                      {"was_exercised", each.was_exercised},
                      {"readings", readings}});
    }
  }
  return list;
}

}  // namespace

std::optional<Place> open_record(Desk& desk, const LogFile& log) {
  const auto record = record_in(log);
  const Game* game = game_named_by(desk, record);
  if (game == nullptr) {
    return std::nullopt;
  }
  return place_of(replay(*game, start_of(*game, *record), *record), record->tags);
}

Json fit_json(Desk& desk, const Ruleset& ruleset, const LogFile& log) {
  const auto record = record_in(log);
  const Game* named = game_named_by(desk, record);
  const std::string asked = with_questions_open(named != nullptr ? named->ruleset() : ruleset);
  Report report = check_logs(desk.game(asked), {log}, {});
  report.command = {"--log", log.name};
  if (!log.numbering.empty()) {
    report.command.insert(report.command.begin(), {"--numbering", log.numbering});
  }
  Json json{{"verdict", name(report.verdict)},
            {"headline", headline(report)},
            {"questions", questions_json(report)},
            {"document", write_report(report, "html")},
            {"takes_moves", false}};
  const Game& best = *report.best_fit;
  if (record && !best.flaw(start_of(best, *record, Validity::unchecked))) {
    const Attempted played = follow_as_far_as_legal(best, start_of(best, *record), *record);
    json["place"] = place_json(place_of(played.history, record->tags));
    json["takes_moves"] = played.is_whole && record->table.empty() && !record->result;
  }
  return json;
}

}  // namespace attest::workbench
