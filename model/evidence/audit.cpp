#include "model/evidence/audit.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace attest {
namespace {

bool adds_to_board(const Reading& reading) {
  return !reading.lines.empty() || !reading.pieces.empty();
}

class Auditor {
 public:
  Auditor(const GameDefinition& game, const Switches& switches)
      : game_(game), switches_(switches) {}

  void run() {
    check_unique("claim", game_.claims);
    check_unique("rule or question", game_.rules);
    check_unique("preset", game_.presets);
    for (const auto* list : {&game_.claims, &game_.context}) {
      for (const Claim& claim : *list) {
        check_locator(claim);
      }
    }
    for (const Rule& rule : game_.rules) {
      check_rule(rule);
    }
    check_every_switch_is_set();
    check_every_claim_leads_somewhere();
  }

 private:
  [[noreturn]] void refuse(int line, const std::string& cause) const {
    throw PlacedError(place_in(game_.file, line), cause);
  }

  template <class Items>
  void check_unique(std::string_view what, const Items& items) const {
    std::set<std::string_view> seen;
    for (const auto& item : items) {
      if (!seen.insert(item.id).second) {
        refuse(item.line,
               fmt::format("a second {} has the id '{}'; ids must differ", what, item.id));
      }
    }
  }

  void check_locator(const Claim& claim) const {
    const Locator& where = claim.where;
    for (const std::string* id : {&where.source, &where.via}) {
      if (!id->empty() && find_by_id(game_.sources, *id) == nullptr) {
        refuse(claim.line, unknown_name("source", *id, ids_of(game_.sources)));
      }
    }
    if (where.page.empty() && where.field.empty() && where.sentence.empty()) {
      refuse(claim.line, "a claim needs a locator: give its page, field or sentence");
    }
  }

  void check_citations(const Strings& claims, int line) {
    for (const std::string& id : claims) {
      if (find_by_id(game_.claims, id) == nullptr) {
        refuse(line, unknown_name("claim", id, ids_of(game_.claims)));
      }
      cited_.insert(id);
    }
  }

  void check_rule(const Rule& rule) {
    check_citations(rule.claims, rule.line);
    check_unique("reading", rule.readings);
    if (rule.is_question() && rule.readings.size() < 2) {
      refuse(rule.line, fmt::format("the question '{}' needs at least two readings", rule.id));
    }
    for (const Reading& reading : rule.readings) {
      check_citations(reading.claims, reading.line);
      if (reading.standing != Standing::convention && reading.claims.empty()) {
        refuse(
            reading.line,
            fmt::format("'{}' is called {} but cites no claim; cite one, or call it a convention",
                        rule.id, name(reading.standing)));
      }
    }
    check_settings(rule);
  }

  void check_settings(const Rule& rule) const {
    const Switch* offered = find_by_id(switches_, rule.id);
    if (offered == nullptr) {
      // A leaping game may name rules of its own, as long as they only add lines or pieces.
      if (game_.family != Family::leaping || std::ranges::none_of(rule.readings, adds_to_board)) {
        refuse(rule.line, unknown_name("switch", rule.id, ids_of(switches_)));
      }
      return;
    }
    const bool is_data = std::ranges::any_of(rule.readings, adds_to_board);
    if (rule.is_question() && offered->settings.empty() && !is_data && rule.id != "first-move") {
      refuse(rule.line,
             fmt::format(
                 "the model plays '{}' in one way only, so it cannot be a question without new C++",
                 rule.id));
    }
    const Strings settings(offered->settings.begin(), offered->settings.end());
    for (const Reading& reading : rule.readings) {
      if (!settings.empty() && reading.setting.empty()) {
        refuse(reading.line, fmt::format("the rule '{}' needs a setting, one of: {}", rule.id,
                                         join(settings, ", ")));
      }
      if (!settings.empty() && !place_of_setting(*offered, reading.setting)) {
        refuse(reading.line, unknown_name(rule.id + " setting", reading.setting, settings));
      }
    }
  }

  bool is_exempt(const Exemption& exemption) const {
    const Rule* other_rule = find_by_id(game_.rules, exemption.rule);
    return other_rule == nullptr ? exemption.rule.empty() && !exemption.setting.empty()
                                 : !other_rule->is_question() &&
                                       other_rule->readings.front().setting == exemption.setting;
  }

  void check_every_switch_is_set() const {
    for (const Switch& step : switches_) {
      if (find_by_id(game_.rules, step.id) == nullptr && !is_exempt(step.exemption)) {
        refuse(1, fmt::format("no rule or question has the id '{}' ({})", step.id, step.summary));
      }
    }
  }

  void check_every_claim_leads_somewhere() const {
    for (const Claim& claim : game_.claims) {
      if (!cited_.contains(claim.id)) {
        refuse(claim.line, fmt::format("the claim '{}' leads nowhere; cite it from a rule or a "
                                       "question, or move it to the context",
                                       claim.id));
      }
    }
  }

  const GameDefinition& game_;
  const Switches& switches_;
  std::set<std::string> cited_;
};

}  // namespace

void with_reading(const Ruleset& ruleset, const Rule& rule,
                  const std::function<void(const Reading&)>& use) {
  const Reading& reading = ruleset.reading(rule);
  try {
    use(reading);
  } catch (const InputError& error) {
    throw PlacedError(
        place_in(ruleset.game().file, reading.line),
        fmt::format("in '{}', {}{}", rule.id, error.what(),
                    reading.is_inherited
                        ? " (that rule is inherited: replace it, or name it in 'drop')"
                        : ""));
  }
}

void audit(const GameDefinition& game, const Switches& switches) { Auditor(game, switches).run(); }

}  // namespace attest
