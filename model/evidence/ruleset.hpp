/// @file
/// A game with one reading for each question.
#pragma once

#include <memory>

#include "model/evidence/definition.hpp"

namespace attest {

using Definitions = std::vector<std::shared_ptr<const GameDefinition>>;

class Ruleset {
 public:
  /// The game with its default readings.
  explicit Ruleset(std::shared_ptr<const GameDefinition> game);

  /// Reads `GAME[@PRESET][,QUESTION=READING]...`. @throws InputError
  static Ruleset read(std::string_view text, const Definitions& games);

  const GameDefinition& game() const { return *game_; }
  const std::vector<Rule>& rules() const { return game_->rules; }
  std::vector<const Rule*> questions() const;

  /// @throws InputError if the game has no such rule.
  const Rule& rule(std::string_view id) const;
  /// The reading in force.
  const Reading& reading(std::string_view rule_id) const { return reading(rule(rule_id)); }
  const Reading& reading(const Rule& rule) const { return rule.readings[reading_number(rule)]; }
  /// The place in `rule.readings` of the reading in force.
  std::size_t reading_number(const Rule& rule) const { return answers_[place(rule)].reading; }
  /// Whether the reading was asked for, by name or through a preset, or is merely the default.
  bool is_named(const Rule& rule) const { return answers_[place(rule)].named; }

  Ruleset with(const Rule& question, std::size_t reading) const;
  /// Applies `QUESTION=READING[,QUESTION=READING]...`. @throws InputError
  Ruleset with(std::string_view items) const;
  /// @throws InputError
  Ruleset with_preset(std::string_view id) const;
  /// The same game with its default readings.
  Ruleset defaults() const { return Ruleset(game_); }

  /// Names every reading, so it means the same whatever happens to the defaults.
  std::string full_name() const;
  /// Names only the readings that are not the default.
  std::string short_name() const;

  bool operator==(const Ruleset& that) const { return full_name() == that.full_name(); }

 private:
  struct Answer {
    std::size_t reading = 0;
    bool named = false;
  };

  std::size_t place(const Rule& rule) const {
    return static_cast<std::size_t>(&rule - game_->rules.data());
  }
  void answer(std::string_view item);
  std::string name(bool with_defaults) const;

  std::shared_ptr<const GameDefinition> game_;
  std::vector<Answer> answers_;
};

}  // namespace attest
