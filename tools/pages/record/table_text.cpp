#include "tools/pages/record/table_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/base/cells.hpp"
#include "tools/base/encoding.hpp"
#include "tools/base/lines.hpp"

namespace attest {
namespace {

constexpr int most_lines_above = 100;
constexpr std::size_t most_columns = 100;
constexpr int most_lines_in_a_row = 100;
constexpr std::size_t most_rows = std::size_t{2} * max_turns_kept;

constexpr auto column_names = std::to_array<std::pair<Column, std::string_view>>(
    {{Column::turn,
      "turn,#,no,n,nr,number,ply,turn no,turn number,turn #,move no,move number,move #"},
     {Column::round, "round"},
     {Column::player, "player,side,mover,who,by,played by,colour,color"},
     {Column::hole, "hole,pit,house,cup,hole played,hole lifted,lifted"},
     {Column::move, "move,moves,play,played,move played"},
     {Column::from, "from,from hole"},
     {Column::to, "to"},
     {Column::stores, "stores,score,scores"},
     {Column::position, "position,position after"},
     {Column::note, "note,notes,comment,comments,remark,remarks"}});

/// Markdown has no quoting, but may set a cell in code or bold.
Strings markdown_cells(std::string_view row) {
  row = trim(row);
  row.remove_prefix(row.starts_with('|') ? 1 : 0);
  row.remove_suffix(row.ends_with('|') ? 1 : 0);
  Strings cells;
  for (const std::string_view part : split(row, '|')) {
    if (!cells.empty() && cells.back().ends_with('\\')) {
      cells.back().back() = '|';
    } else {
      cells.emplace_back();
    }
    cells.back() += trim(part);
  }
  for (std::string& cell : cells) {
    std::erase_if(cell, [](char letter) { return letter == '`' || letter == '*'; });
  }
  return cells;
}

std::optional<Strings> cells_in(const std::string& row, char separator) {
  return separator == '|' ? markdown_cells(row) : cells_of(row, separator);
}

/// A blank row, or the rule under a Markdown heading.
bool is_blank(const Strings& cells) {
  return std::ranges::all_of(cells, [](const std::string& cell) {
    return plain_typography(cell).find_first_not_of("-: ") == std::string::npos;
  });
}

/// A column for each side's moves. No game has been read yet, so the sides are known by their usual
/// names, or by standing beside the turn's number.
bool is_score_sheet(const Strings& cells) {
  const auto sides = std::ranges::count_if(cells, [](const std::string& cell) {
    return contains(words("south north white black red"), plain_heading(cell));
  });
  // A lone "n" may be a hole, at the head of a list of moves.
  const bool is_counted = cells.size() > 2 && column_headed(cells.front()) == Column::turn &&
                          plain_heading(cells.front()) != "n";
  return sides > 1 || is_counted;
}

bool names_columns(const Strings& cells) {
  std::vector<Column> known;
  std::ranges::transform(cells, std::back_inserter(known), column_headed);
  std::erase(known, Column::other);
  return contains(known, Column::hole) || contains(known, Column::move) || known.size() > 1;
}

struct Heading {
  std::size_t start;
  int line;
  char separator;
};

/// A title such as "South, Abeba, North, Tesfay" could head a score sheet, so it is taken for one
/// only if no surer heading follows.
std::optional<Heading> find_heading(std::string_view text) {
  std::optional<Heading> score_sheet;
  int number = 0;
  for (const std::string_view line : Lines(text)) {
    if (++number > most_lines_above || contains(line, '{')) {
      break;
    }
    if (line.starts_with('[') || line.starts_with("# ")) {
      continue;
    }
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    const std::string_view rest = text.substr(std::min(start + line.size() + 1, text.size()));
    const std::string_view next = *Lines(rest);
    for (const char separator : {'|', '\t', ';', ','}) {
      const auto cells = cells_in(std::string(line), separator);
      if (!cells || cells->size() < 2 || cells->size() > most_columns) {
        continue;
      }
      const bool is_ruled =
          separator == '|' && contains(next, '|') && is_blank(markdown_cells(next));
      if (is_ruled || names_columns(*cells)) {
        return Heading{start, number, separator};
      }
      if (!score_sheet && is_score_sheet(*cells)) {
        score_sheet = Heading{start, number, separator};
      }
    }
  }
  return score_sheet;
}

/// A spreadsheet pads a title with empty cells, and puts a tag in quotation marks.
std::string lines_above(std::string_view text, char separator) {
  std::string above;
  for (const std::string_view line : Lines(text)) {
    Strings cells = cells_in(std::string(line), separator).value_or(Strings{std::string(line)});
    std::erase(cells, "");
    above += join(cells, line.starts_with('[') ? std::string(1, separator) : ", ") + '\n';
  }
  return above;
}

std::vector<TableRow> rows_of(std::string_view text, char separator, const std::string& name,
                              int number) {
  std::vector<TableRow> rows;
  std::string row;
  int first = number;
  for (const std::string_view line : Lines(text)) {
    row += line;
    ++number;
    auto cells = cells_in(row, separator);
    if (!cells && number - first < most_lines_in_a_row) {
      row += ' ';
      continue;
    }
    if (!cells) {
      break;
    }
    if (rows.size() == most_rows) {
      throw PlacedError(place_in(name, first),
                        fmt::format("a table may have at most {} rows", grouped(most_rows)));
    }
    while (!cells->empty() && cells->back().empty()) {
      cells->pop_back();
    }
    if (cells->size() > most_columns) {
      throw PlacedError(place_in(name, first),
                        fmt::format("a table may have at most {} columns", most_columns));
    }
    if (!is_blank(*cells)) {
      rows.push_back({*std::move(cells), first});
    }
    row.clear();
    first = number;
  }
  if (!row.empty()) {
    throw PlacedError(place_in(name, first), "a quotation mark in this row is never closed");
  }
  return rows;
}

}  // namespace

std::string plain_heading(std::string_view cell) {
  std::string plain = lower(plain_typography(cell));
  if (const auto possessive = plain.find("'s"); possessive != std::string::npos) {
    plain.erase(possessive, 2);
  }
  std::ranges::replace_if(
      plain, [](char letter) { return contains(std::string_view("_-.:()'\""), letter); }, ' ');
  const auto parts = words(plain);
  return join({parts.begin(), parts.end()}, " ");
}

Column column_headed(std::string_view cell) {
  const std::string heading = plain_heading(cell);
  for (const auto& [column, names] : column_names) {
    if (contains(split(names, ','), heading)) {
      return column;
    }
  }
  return Column::other;
}

std::optional<TableText> find_table(std::string_view text, const std::string& name) {
  const auto heading = find_heading(text);
  if (!heading) {
    return std::nullopt;
  }
  const auto [start, line, separator] = *heading;
  return TableText{lines_above(text.substr(0, start), separator),
                   rows_of(text.substr(start), separator, name, line)};
}

}  // namespace attest
