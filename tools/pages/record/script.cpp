#include "tools/pages/record/script.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/base/encoding.hpp"
#include "tools/pages/record/move_text.hpp"
#include "tools/pages/record/numbering.hpp"
#include "tools/pages/record/table_entries.hpp"

namespace attest {
namespace {

/// Other programs' annotations, such as `[%clk 0:05]`, are kept as text.
void add_observation(std::vector<PartialPosition>& observed, const Game& game,
                     std::string_view body) {
  const std::string name = lower(body.substr(0, body.find_first_of(" :=")));
  const std::string_view value = trim(body.substr(std::min(name.size() + 1, body.size())));
  const Strings known{"stores", "position"};
  if (name == "stores") {
    observed.push_back(PartialPosition::of_field(game, name, value));
  } else if (name == "position") {
    observed.emplace_back(game, value);
  } else if (nearest(name, known)) {
    throw InputError(unknown_name("observation", name, known));
  }
}

std::vector<PartialPosition> observations_in(const Game& game, std::string_view comment) {
  const std::string plain = plain_typography(comment);
  for (const std::string_view word : words(plain)) {
    if (contains(Strings{"[stores", "%stores", "[position", "%position"}, lower(word))) {
      throw InputError(
          fmt::format("an observation begins with [%, as in [%{} ...]", lower(word.substr(1))));
    }
  }
  std::vector<PartialPosition> observed;
  for (auto start = plain.find("[%"); start != std::string::npos;) {
    const auto end = plain.find(']', start);
    if (end == std::string::npos) {
      throw InputError("an observation is never closed; write it as [%stores 12,8]");
    }
    add_observation(observed, game,
                    trim(std::string_view(plain).substr(start + 2, end - start - 2)));
    start = plain.find("[%", end);
  }
  return observed;
}

std::optional<Numbering> numbering_of(const Game& game, const Record& record) {
  const Tag* tag = find_tag(record.tags, numbering_tag);
  if (tag == nullptr) {
    return std::nullopt;
  }
  return at_place(tag->line > 0 ? record.place(tag->line) : "--numbering",
                  [&] { return Numbering(game, tag->value); });
}

Script items_of_turn(const Game& game, const Entry& entry,
                     const std::optional<Numbering>& numbering) {
  if (entry.text == unseen_mark) {
    return {{.is_unseen = true}};
  }
  if (numbering && is_bare_number(entry.text)) {
    return {{.move = Move{MoveKind::sow, numbering->hole(entry.text)},
             .is_in_movers_row = numbering->is_by_mover()}};
  }
  Script items;
  for (const Move move : game.read_turn(entry.text)) {
    items.push_back(
        {.move = move, .continues_chain = !items.empty(), .may_be_a_hop = entry.may_be_a_hop});
  }
  return items;
}

std::optional<Seat> player_of(const Game& game, const Record& record, const Entry& entry) {
  if (entry.player.empty() || entry.player == unseen_mark) {
    return std::nullopt;
  }
  if (const auto seat = side_named(game, record.tags, entry.player)) {
    return seat;
  }
  throw InputError(fmt::format(
      R"(the player {} is neither {} nor {}. Say who is which above the table, as in [{} "A name"])",
      in_quotes(entry.player), game.side(Seat::near), game.side(Seat::far),
      player_tag(game, Seat::near)));
}

bool fits_if_readable(const Record& record, const RecordTest& fits) {
  try {
    return fits(record);
  } catch (const InputError&) {
    return false;
  }
}

/// People who are named in a table, and in no tag, take the sides in the order that fits.
void seat_players(const Game& game, Record& record, const RecordTest& fits) {
  std::vector<const Entry*> strangers;
  for (const Entry& entry : record.entries) {
    const auto is_same = [&](const Entry* each) {
      return lower(each->player) == lower(entry.player);
    };
    if (!entry.player.empty() && entry.player != unseen_mark && strangers.size() < 3 &&
        !side_named(game, record.tags, entry.player) && std::ranges::none_of(strangers, is_same)) {
      strangers.push_back(&entry);
    }
  }
  const auto is_named = [&](const Entry& entry) {
    return side_named(game, record.tags, entry.player).has_value();
  };
  if (strangers.empty() || strangers.size() > 2 || std::ranges::any_of(record.entries, is_named)) {
    return;  // `read_script` says which name is nobody's.
  }
  const auto seated = [&](Seat first) {
    Record copy = record;
    for (const Entry* entry : strangers) {
      const Seat seat = entry == strangers.front() ? first : other(first);
      copy.tags.push_back({player_tag(game, seat), entry->player, entry->line});
    }
    copy.leave_unchecked(strangers.front()->line,
                         fmt::format("{} was taken to be {}.", in_quotes(strangers.front()->player),
                                     game.side(first)));
    return copy;
  };
  const bool is_far =
      !fits_if_readable(seated(Seat::near), fits) && fits_if_readable(seated(Seat::far), fits);
  record = seated(is_far ? Seat::far : Seat::near);
}

[[noreturn]] void ask_for_numbering(const Game& game, const Record& record, int line,
                                    const RecordTest& fits) {
  Strings fitting;
  std::string list;
  for (const std::string& name : Numbering::usual_names()) {
    Record numbered = with_numbering(record, name);
    seat_players(game, numbered, fits);
    const bool does_fit = fits_if_readable(numbered, fits);
    if (does_fit) {
      fitting.push_back(name);
    }
    list += fmt::format("\n  {:<5}{:<24}{}", does_fit ? "fits" : "", name,
                        Numbering(game, name).in_words());
  }
  throw PlacedError(
      record.place(line),
      fmt::format("the holes are numbered, and the record does not say how. Of the usual "
                  "numberings, {}.\n{}\n\nName one with --numbering {}, or with the tag [Numbering "
                  "\"{}\"] above the moves. For any other, list the holes from number 1.",
                  fitting.empty() ? "none fits every move, so there may also be a slip"
                                  : "it fits " + listed(fitting),
                  list, fitting.empty() ? "NAME" : fitting.front(),
                  fitting.empty() ? "NAME" : fitting.front()));
}

void report_other_annotations(Record& record) {
  for (const Entry& entry : record.entries) {
    const std::string plain = entry.is_comment ? lower(plain_typography(entry.text)) : "";
    for (auto at = plain.find("[%"); at != std::string::npos; at = plain.find("[%", at + 1)) {
      const std::string_view body = trim(std::string_view(plain).substr(at + 2, 100));
      const std::string_view name = body.substr(0, body.find_first_of(" :=]"));
      if (name != "stores" && name != "position") {
        record.leave_unchecked(
            entry.line, fmt::format("the annotation {} is kept as a comment.", in_quotes(name)));
      }
    }
  }
}

}  // namespace

Record understood(const Game& game, Record record, const RecordTest& fits) {
  if (record.table.empty()) {
    drop_move_numbers(record);
  } else {
    enter_table(game, record);
  }
  const auto numbered = std::ranges::find_if(record.entries, [](const Entry& entry) {
    return !entry.is_comment && is_bare_number(entry.text);
  });
  if (numbered != record.entries.end() && game.family() == Family::sowing &&
      find_tag(record.tags, numbering_tag) == nullptr) {
    ask_for_numbering(game, record, numbered->line, fits);
  }
  seat_players(game, record, fits);
  report_other_annotations(record);
  return record;
}

Script read_script(const Game& game, const Record& record) {
  const std::optional<Numbering> numbering = numbering_of(game, record);
  Script script;
  int turns = 0;
  for (std::size_t number = 0; number < record.entries.size(); ++number) {
    const Entry& entry = record.entries[number];
    at_place(record.place(entry.line), [&] {
      if (entry.is_comment) {
        script.push_back({.entry = number, .observed = observations_in(game, entry.text)});
        return;
      }
      Script items = items_of_turn(game, entry, numbering);
      items.front().player = player_of(game, record, entry);
      turns += items.front().move == Move{MoveKind::stop} ? 0 : 1;
      if (turns > max_turns_kept) {
        throw InputError(
            fmt::format("a record may have at most {} turns", grouped(max_turns_kept)));
      }
      for (ScriptItem& item : items) {
        item.entry = number;
        script.push_back(std::move(item));
      }
    });
  }
  return script;
}

Position start_of(const Game& game, const Record& record, Validity validity) {
  const Tag* tag = find_tag(record.tags, "Position");
  for (const Tag& slip : tag == nullptr ? record.tags : Tags{}) {
    if (nearest(slip.name, {"Position"}) &&
        words(slip.value).size() == game.layout().fields.size() &&
        slip.value.find('/') != std::string::npos) {
      throw InputError(fmt::format("{}: the tag {} holds a position; did you mean 'Position'?",
                                   record.place(slip.line), in_quotes(slip.name)));
    }
  }
  if (tag == nullptr) {
    return game.start();
  }
  const std::string text = plain_typography(tag->value);
  return at_place(record.place(tag->line), [&] {
    return validity == Validity::checked ? game.read_position(text) : game.parse_position(text);
  });
}

}  // namespace attest
