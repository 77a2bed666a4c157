#include "tools/games/corpus/dry_run.hpp"

#include "model/errors.hpp"
#include "model/families.hpp"

namespace attest {
namespace {

void try_reading(const Ruleset& ruleset, const Reading& reading) {
  const Example example = reading.example.value_or(Example{});
  const auto game = make_game(ruleset.with_readings(example.with));
  if (!example.position.empty() && !example.is_inherited) {
    game->read_position(example.position);
  }
  for (const std::string_view turn : words(example.move)) {
    game->read_turn(turn);
  }
}

}  // namespace

void try_every_reading(const Ruleset& defaults) {
  for (const Rule& rule : defaults.rules()) {
    for (std::size_t number = 0; number < rule.readings.size(); ++number) {
      const Reading& reading = rule.readings[number];
      if (number > 0 && reading.is_inherited && defaults.with(rule, number).clash()) {
        continue;  // The file never asked for it. It is refused if a ruleset does.
      }
      at_place(place_in(defaults.game().file, reading.line),
               [&] { try_reading(defaults.with(rule, number), reading); });
    }
  }
  for (const Preset& preset : defaults.game().presets) {
    at_place(place_in(defaults.game().file, preset.line), [&] {
      if (const Ruleset named = defaults.with_preset(preset.id);
          !preset.is_inherited || !named.clash()) {
        make_game(named);
      }
    });
  }
}

}  // namespace attest
