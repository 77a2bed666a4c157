#include "model/evidence/ruleset.hpp"

#include <fmt/core.h>

#include "model/errors.hpp"

namespace attest {
namespace {

Ruleset game_named(std::string_view id, const Definitions& games) {
  Strings known;
  for (const auto& game : games) {
    if (game->id == id) {
      return Ruleset(game);
    }
    known.push_back(game->id);
  }
  throw InputError(unknown_name("game", id, known));
}

Strings question_ids(const Ruleset& ruleset) {
  Strings ids;
  for (const Rule* question : ruleset.questions()) {
    ids.push_back(question->id);
  }
  return ids;
}

std::string missing_equals(const Ruleset& ruleset, std::string_view item) {
  Strings meant;
  for (const Rule* question : ruleset.questions()) {
    for (const Reading& reading : question->readings) {
      if (reading.id == item || question->id == item) {
        meant.push_back(fmt::format("{}={}", question->id, reading.id));
      }
    }
  }
  return fmt::format("{} is not of the form QUESTION=READING; {}", in_quotes(item),
                     meant.empty()
                         ? fmt::format("the questions are: {}.", join(question_ids(ruleset), ", "))
                         : fmt::format("did you mean {}?", listed(meant, "or")));
}

}  // namespace

Ruleset::Ruleset(std::shared_ptr<const GameDefinition> game)
    : game_(std::move(game)), answers_(game_->rules.size()) {}

Ruleset Ruleset::read(std::string_view text, const Definitions& games) {
  const std::string folded = lower(text);
  const std::string_view head = split(folded, ',').front();
  const auto at = head.find('@');
  Ruleset ruleset = game_named(trim(head.substr(0, at)), games);
  if (at != std::string_view::npos) {
    ruleset = ruleset.with_preset(trim(head.substr(at + 1)));
  }
  return ruleset.with(std::string_view(folded).substr(head.size()));
}

std::vector<const Rule*> Ruleset::questions() const {
  std::vector<const Rule*> found;
  for (const Rule& each : game_->rules) {
    if (each.is_question()) {
      found.push_back(&each);
    }
  }
  return found;
}

const Rule& Ruleset::rule(std::string_view id) const {
  if (const Rule* found = find_by_id(game_->rules, id)) {
    return *found;
  }
  throw InputError(unknown_name("rule", id, ids_of(game_->rules)));
}

Ruleset Ruleset::with(const Rule& question, std::size_t reading) const {
  Ruleset changed = *this;
  changed.answers_[place(question)] = {reading, true};
  return changed;
}

Ruleset Ruleset::with(std::string_view items) const {
  Ruleset changed = *this;
  for (const std::string_view item : split(items, ',')) {
    if (!trim(item).empty()) {
      changed.answer(trim(item));
    }
  }
  return changed;
}

Ruleset Ruleset::with_preset(std::string_view id) const {
  const Preset* preset = find_by_id(game_->presets, id);
  if (preset == nullptr) {
    throw InputError(unknown_name("preset", id, ids_of(game_->presets)));
  }
  Ruleset changed = *this;
  changed.answers_.assign(answers_.size(), {0, true});
  return changed.with(join(preset->readings, ","));
}

void Ruleset::answer(std::string_view item) {
  const auto equals = item.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(missing_equals(*this, item));
  }
  const std::string_view question_id = trim(item.substr(0, equals));
  const std::string_view reading_id = trim(item.substr(equals + 1));
  const Rule* question = find_by_id(game_->rules, question_id);
  if (question == nullptr) {
    throw InputError(unknown_name("question", question_id, question_ids(*this)));
  }
  if (!question->is_question()) {
    throw InputError(
        fmt::format("'{}' is a fixed rule of {}, not a question. The questions are: {}.",
                    question_id, game_->id, join(question_ids(*this), ", ")));
  }
  const Reading* chosen = find_by_id(question->readings, reading_id);
  if (chosen == nullptr) {
    throw InputError(unknown_name(fmt::format("{} reading", question_id), reading_id,
                                  ids_of(question->readings)));
  }
  answers_[place(*question)] = {static_cast<std::size_t>(chosen - question->readings.data()), true};
}

std::string Ruleset::name(bool with_defaults) const {
  std::string text = game_->id;
  for (const Rule* question : questions()) {
    if (with_defaults || reading_number(*question) != 0) {
      text += fmt::format(",{}={}", question->id, reading(*question).id);
    }
  }
  return text;
}

std::string Ruleset::full_name() const { return name(true); }

std::string Ruleset::short_name() const { return name(false); }

}  // namespace attest
