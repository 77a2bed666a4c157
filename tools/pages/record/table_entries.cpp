#include "tools/pages/record/table_entries.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/base/encoding.hpp"
#include "tools/pages/record/move_text.hpp"
#include "tools/pages/record/table_text.hpp"

namespace attest {
namespace {

/// The side in a heading such as "South's store" or "score N".
std::optional<Seat> side_of_store(const Game& game, const Tags& tags, std::string_view cell) {
  const std::string heading = plain_heading(cell);
  const auto parts = words(heading);
  Strings rest(parts.begin(), parts.end());
  const auto dropped = std::erase_if(rest, [](const std::string& word) {
    return contains(Strings{"store", "stores", "score", "total", "after"}, word);
  });
  return dropped > 0 ? side_named(game, tags, join(rest, " ")) : std::nullopt;
}

/// A comment's text must not read as an observation, or close the comment.
std::string as_remark(std::string text) {
  std::ranges::replace(text, '[', '(');
  std::ranges::replace(text, ']', ')');
  return printable(text);
}

class TableReader {
 public:
  TableReader(const Game& game, Record& record)
      : game_(game), record_(record), rows_(std::exchange(record.table, {})) {}

  void read() {
    at_place(record_.place(heading().line), [&] { read_heading(); });
    for (auto row = rows_.begin() + 1; row != rows_.end(); ++row) {
      if (row->cells != heading().cells) {
        at_place(record_.place(row->line), [&] { read_row(*row); });
      }
    }
  }

 private:
  using Place = std::optional<std::size_t>;

  const TableRow& heading() const { return rows_.front(); }
  Place place_of(Column column) const {
    const auto found = places_.find(column);
    return found == places_.end() ? Place() : found->second;
  }
  static std::string cell(const TableRow& row, Place place) {
    const std::string text(
        place && *place < row.cells.size() ? trim(plain_typography(row.cells[*place])) : "");
    // A data frame writes whole numbers so, in a column that has a gap.
    const bool is_padded = text.ends_with(".0") && whole_number(text.substr(0, text.size() - 2));
    return text == "-" ? "" : text.substr(0, text.size() - (is_padded ? 2 : 0));
  }
  std::string cell(const TableRow& row, Column column) const { return cell(row, place_of(column)); }

  void claim(Place& place, std::size_t number) const {
    if (place) {
      throw InputError(fmt::format("the columns {} and {} are for the same thing; keep one",
                                   in_quotes(heading().cells[*place]),
                                   in_quotes(heading().cells[number])));
    }
    place = number;
  }

  void read_heading() {
    for (std::size_t number = 0; number < heading().cells.size(); ++number) {
      const std::string& name = heading().cells[number];
      const Column column = column_headed(name);
      if (const auto seat = side_of_store(game_, record_.tags, name)) {
        claim(stores_[*seat], number);
      } else if (const auto side = side_named(game_, record_.tags, plain_heading(name));
                 side && column == Column::other) {
        claim(sides_[*side], number);
      } else if (column == Column::note || column == Column::other) {
        remarks_.push_back(number);
      } else {
        claim(places_[column], number);
      }
    }
    choose_moves();
    for (const std::size_t number : remarks_) {
      if (column_headed(heading().cells[number]) == Column::other) {
        record_.leave_unchecked(heading().line,
                                fmt::format("the column {} is kept as a comment, and not checked.",
                                            in_quotes(heading().cells[number])));
      }
    }
  }

  /// Columns that are headed only by a side hold the stores, or else that side's moves.
  void choose_moves() {
    const bool is_sowing = game_.family() == Family::sowing;
    for (const Column column : {Column::hole, Column::from, Column::move}) {
      moves_ = moves_ ? moves_ : place_of(column);
    }
    if (!moves_ && !(sides_[Seat::near] && sides_[Seat::far])) {
      throw InputError(fmt::format("this table has no column for the move; head one '{}'",
                                   is_sowing ? "hole" : "move"));
    }
    for (const Seat seat : seats) {
      if (moves_ && sides_[seat]) {
        claim(stores_[seat], *std::exchange(sides_[seat], std::nullopt));
      }
      if (!is_sowing && stores_[seat]) {
        remarks_.push_back(*std::exchange(stores_[seat], std::nullopt));
      }
    }
    if (const Place move = place_of(Column::move); move && move != moves_) {
      claim(places_[Column::turn], *move);
    }
    const bool has_two_points = !is_sowing && moves_ == place_of(Column::from);
    for (const Column column : {Column::from, Column::to, Column::round}) {
      const Place place = place_of(column);
      if (place && place != moves_ && (column != Column::to || !has_two_points)) {
        leave_as_remark(column);
      }
    }
  }

  void leave_as_remark(Column column) {
    remarks_.push_back(*std::exchange(places_[column], std::nullopt));
    record_.leave_unchecked(heading().line,
                            fmt::format("the column {} is kept as a comment, and not checked.",
                                        in_quotes(heading().cells[remarks_.back()])));
  }

  /// A row with one cell of prose is a remark, such as "Second round" or a signature.
  bool is_remark(const TableRow& row) const {
    const std::string& last = row.cells.back();
    return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells) &&
           (last.starts_with('#') || !resembles_moves(last)) &&
           (moves_ != row.cells.size() - 1 || words(last).size() > 1);
  }

  void read_row(const TableRow& row) {
    if (is_remark(row)) {
      record_.leave_unchecked(
          row.line, fmt::format("{} was taken for a comment.", in_quotes(row.cells.back())));
      add_comment(as_remark(row.cells.back()), row);
      return;
    }
    if (row.cells.size() > heading().cells.size()) {
      throw InputError(fmt::format(
          "this row has {}, and the heading has {}. Put a cell that has a separator in it between "
          "quotation marks",
          counted(std::ssize(row.cells), "cell"), heading().cells.size()));
    }
    if (moves_) {
      add_turn(row);
    }
    for (const Seat seat : in_column_order()) {
      add_moves(cell(row, sides_[seat]), game_.side(seat), row);
    }
    add_observations(row);
    for (const std::size_t number : remarks_) {
      const std::string& name = heading().cells[number];
      if (!cell(row, number).empty()) {
        add_comment(
            as_remark((column_headed(name) == Column::note ? "" : name + ": ") + row.cells[number]),
            row);
      }
    }
  }

  std::array<Seat, 2> in_column_order() const {
    return sides_[Seat::far] < sides_[Seat::near] ? std::array{Seat::far, Seat::near} : seats;
  }

  void add_turn(const TableRow& row) {
    std::string move = cell(row, moves_);
    const std::string to = cell(row, Column::to);
    if (!to.empty()) {
      move += (contains(lower(to), 'x') ? 'x' : '-') + to;  // It may hold the rest of a chain.
    }
    const std::string player = cell(row, Column::player);
    const std::string number = cell(row, Column::turn);
    const auto turn = whole_number(number.substr(0, number.find('.')));
    if (move.empty() && (!player.empty() || turn > 0)) {
      throw InputError("this row has no move. For one that was not seen, write ?");
    }
    if (turn && last_turn_ && *turn > *last_turn_ && *turn - 1 > *last_turn_) {
      record_.leave_unchecked(
          row.line, fmt::format("turn {} follows turn {}. Is a row missing?", *turn, *last_turn_));
    } else if (!turn && !number.empty()) {
      record_.leave_unchecked(row.line, in_quotes(number) + " is not the number of a turn.");
    }
    last_turn_ = turn ? turn : last_turn_;
    const std::size_t first = record_.entries.size();
    add_moves(move, player, row);
    for (Entry& entry : std::span(record_.entries).subspan(first)) {
      entry.may_be_a_hop = !to.empty();
    }
  }

  /// Only the first move of a cell is known to be its player's: a `stop` or a `refill` may follow.
  void add_moves(const std::string& text, std::string player, const TableRow& row) {
    const Strings moves = moves_in(text.ends_with('.') ? text.substr(0, text.size() - 1) : text);
    if (!text.empty() && moves.empty()) {
      throw InputError(fmt::format("{} is not a move", in_quotes(text)));
    }
    for (const std::string& move : moves) {
      record_.entries.push_back({.text = move.starts_with("??") ? std::string(unseen_mark) : move,
                                 .line = row.line,
                                 .player = std::exchange(player, "")});
    }
  }

  void add_observations(const TableRow& row) {
    const auto store = [&](Seat seat) {
      const std::string count = cell(row, stores_[seat]);
      if (!count.empty() && count != unseen_mark && !is_bare_number(count)) {
        throw InputError(fmt::format("{}'s store must be a number, or ? if it was not seen; not {}",
                                     game_.side(seat), in_quotes(count)));
      }
      return count.empty() ? std::string(unseen_mark) : count;
    };
    const auto observe = [&](std::string_view what, const std::string& seen) {
      if (seen.find_first_not_of("?, ") != std::string::npos) {
        add_comment(fmt::format("[%{} {}]", what, as_remark(seen)), row);
      }
    };
    observe("stores", store(Seat::near) + ',' + store(Seat::far));
    std::string both = cell(row, Column::stores);
    std::ranges::replace_if(
        both, [](char letter) { return contains(std::string_view("-:/"), letter); }, ',');
    observe("stores", both);
    observe("position", cell(row, Column::position));
  }

  void add_comment(std::string text, const TableRow& row) {
    record_.entries.push_back({std::move(text), row.line, true});
  }

  const Game& game_;
  Record& record_;
  std::vector<TableRow> rows_;
  std::map<Column, Place> places_;
  Place moves_;
  PerSeat<Place> stores_;
  PerSeat<Place> sides_;
  std::vector<std::size_t> remarks_;
  std::optional<long long> last_turn_;
};

}  // namespace

std::optional<Seat> side_named(const Game& game, const Tags& tags, std::string_view word) {
  const std::string name = lower(word);
  for (const Seat seat : seats) {
    const Tag* tag = find_tag(tags, player_tag(game, seat));
    if (name == lower(game.side(seat)) || name == lower({&game.layout().letters[seat], 1}) ||
        (tag != nullptr && !name.empty() && name == lower(trim(tag->value)))) {
      return seat;
    }
  }
  return std::nullopt;
}

void enter_table(const Game& game, Record& record) { TableReader(game, record).read(); }

}  // namespace attest
