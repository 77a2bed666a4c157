#include <algorithm>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/record/record.hpp"
#include "tools/support/encoding.hpp"

namespace attest {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t most_tags = 1000;
constexpr std::size_t longest_tag = 10000;
constexpr std::array<std::string_view, 10> quote_marks{"\"", "“", "”", "„", "'",
                                                       "‘",  "’", "«", "»", "‟"};

bool is_result(std::string_view word) {
  return word == "*" || word == "1-0" || word == "0-1" || word == "1/2-1/2";
}

/// Drops a move number such as `12.`, `12...` or `12)`, and marks such as `!?` after the move.
std::string_view bare_move(std::string_view word) {
  const auto after_number = std::min(word.find_first_not_of(digits), word.size());
  if (after_number == word.size() || word[after_number] == '.' ||
      (after_number > 0 && (word[after_number] == ')' || word[after_number] == ':'))) {
    word.remove_prefix(std::min(word.find_first_not_of(".):", after_number), word.size()));
  }
  word.remove_prefix(std::min(word.find_first_not_of('"'), word.size()));
  return word.substr(0, word.find_last_not_of("!?.+\"") + 1);
}

bool resembles_move(std::string_view word) {
  const std::string_view move = bare_move(word);
  return move.size() <= 1 || move.find_first_of(digits) == 1 ||
         contains(Strings{"open", "pass", "stop", "share", "refill"},
                  lower(split(move, ':').front()));
}

/// Moves with commas or semicolons between them, as words.
std::string spaced_out(std::string_view text) {
  std::string plain = plain_typography(text);
  std::ranges::replace(plain, ',', ' ');
  std::ranges::replace(plain, ';', ' ');
  return plain;
}

/// Half is enough, so that a line of moves with a slip in it gets an error and is not lost.
bool resembles_moves(std::string_view line) {
  const std::string plain = spaced_out(line.substr(0, line.find_first_of("{#")));
  auto parts = words(plain);
  std::erase_if(parts, [](std::string_view word) { return bare_move(word).empty(); });
  return 2 * std::ranges::count_if(parts, resembles_move) >= std::ssize(parts);
}

/// Whether a space was typed inside a move, as in `e4 - e5`, `e6 x e4` or `share: 2`.
bool belong_together(std::string_view left, std::string_view right) {
  constexpr std::string_view joiners = "-xX:";
  const bool right_joins = joiners.find(right.front()) != std::string_view::npos &&
                           (right.size() == 1 || resembles_move(right.substr(1)));
  return right_joins || left.ends_with('-') || (left.ends_with(':') && !bare_move(left).empty()) ||
         (lower(left).ends_with('x') && resembles_move(left));
}

class RecordReader {
 public:
  RecordReader(std::string_view text, std::string name) : rest_(text), record_{std::move(name)} {}

  /// Text above the Ruleset tag is a title. In a record without one, it must not read as moves.
  void read_title() {
    const bool has_tags = lower(rest_.substr(0, longest_tag)).find("[ruleset") != std::string::npos;
    Strings title;
    while (!rest_.empty()) {
      const std::string_view line = rest_.substr(0, rest_.find('\n'));
      const std::string plain(trim(plain_typography(line)));
      if (plain.starts_with('[') || plain.starts_with('{') ||
          (!has_tags && !plain.empty() && resembles_moves(line))) {
        break;
      }
      if (!plain.empty() && !plain.starts_with('#')) {
        title.emplace_back(trim(line));
      }
      advance(std::min(line.size() + 1, rest_.size()));
    }
    title_ = join(title, " ");
  }

  Record read_all() {
    while (!rest_.empty()) {
      read_next();
    }
    if (!title_.empty()) {
      record_.tags.push_back(
          {find_tag(record_.tags, "Title") != nullptr ? "Heading" : "Title", title_, 1});
    }
    return std::move(record_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw PlacedError(record_.place(line_), cause);
  }

  std::string_view advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  void read_next() {
    if (rest_.front() == '{') {
      read_comment('}', 1);
    } else if (rest_.starts_with("[%")) {
      read_comment(']', 0);
    } else if (rest_.front() == '[') {
      read_tag();
    } else if (rest_.front() == '#' || rest_.starts_with("//")) {
      advance(rest_.find('\n'));
    } else {
      const int line = line_;
      read_moves(advance(std::max<std::size_t>(rest_.find_first_of("{[#\n"), 1)), line);
    }
  }

  void read_comment(char closer, std::size_t brackets_dropped) {
    const auto end = rest_.find(closer);
    if (end == std::string_view::npos) {
      refuse(fmt::format("this comment is never closed; end it with {}", closer));
    }
    const int line = line_;
    const auto parts =
        words(advance(end + 1).substr(brackets_dropped, end + 1 - (2 * brackets_dropped)));
    if (!parts.empty()) {
      record_.entries.push_back({join({parts.begin(), parts.end()}, " "), line, true});
    }
  }

  void read_moves(std::string_view text, int line) {
    const std::string plain = spaced_out(text);
    Strings moves;
    for (const std::string_view word : words(plain)) {
      if (!moves.empty() && moves.back().size() < 1000 && belong_together(moves.back(), word)) {
        moves.back() += word;
      } else {
        moves.emplace_back(word);
      }
    }
    for (const std::string& word : moves) {
      if (const std::string_view move = bare_move(word); !move.empty() && !is_result(word)) {
        record_.entries.push_back({std::string(move), line});
        has_moves_ = true;
      }
    }
  }

  /// The length of the quotation mark that the text starts with, or zero.
  static std::size_t quote_length(std::string_view text) {
    const auto* mark =
        std::ranges::find_if(quote_marks, [&](auto each) { return text.starts_with(each); });
    return mark == quote_marks.end() ? 0 : mark->size();
  }

  void skip_spaces() {
    while (rest_.starts_with(' ') || rest_.starts_with('\t') || rest_.starts_with("\u00A0")) {
      advance(rest_.starts_with("\u00A0") ? 2 : 1);
    }
  }

  [[noreturn]] void refuse_tag() const {
    refuse(
        R"(this tag cannot be read; write it on one line of up to 10,000 bytes, as [Name "value"])");
  }

  /// The value ends at a quotation mark that has only a `]` after it.
  std::string read_tag_value() {
    const std::string_view opening = advance(quote_length(rest_));
    const std::string_view line = rest_.substr(0, rest_.substr(0, longest_tag).find('\n'));
    // A tag that is written strictly may have curly quotes inside it.
    const bool is_strict = opening == "\"" && line.find("\"]") != std::string_view::npos;
    std::string value;
    while (rest_.data() < line.data() + line.size()) {
      const std::string_view before = rest_;
      const bool may_close = !is_strict || rest_.starts_with('"');
      if (opening.empty() || (may_close && !advance(quote_length(rest_)).empty())) {
        skip_spaces();
        if (rest_.starts_with(']')) {
          advance(1);
          return value;
        }
        value += before.substr(0, before.size() - rest_.size());
      }
      if (rest_.size() == before.size()) {
        advance(rest_.starts_with("\\\"") || rest_.starts_with("\\\\") ? 1 : 0);
        value += advance(1);
      }
    }
    refuse_tag();
  }

  void read_tag() {
    if (has_moves_) {
      refuse(
          "a tag cannot follow the moves. A file holds one game, and a comment goes in {braces}");
    }
    advance(1);
    skip_spaces();
    const std::string name(advance(rest_.find_first_not_of(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")));
    advance(rest_.starts_with(':') || rest_.starts_with('=') ? 1 : 0);
    skip_spaces();
    if (name.empty()) {
      refuse_tag();
    }
    const Tag tag{name, read_tag_value(), line_};
    const Tag* earlier = find_tag(record_.tags, name);
    if (earlier != nullptr && earlier->value != tag.value &&
        (lower(name) == "ruleset" || lower(name) == "position")) {
      refuse(fmt::format("the {} tag on line {} says otherwise; keep one", name, earlier->line));
    }
    if (record_.tags.size() == most_tags) {
      refuse(fmt::format("a record may have at most {} tags", grouped(most_tags)));
    }
    record_.tags.push_back(tag);
  }

  std::string_view rest_;
  Record record_;
  std::string title_;
  int line_ = 1;
  bool has_moves_ = false;
};

}  // namespace

const Tag* find_tag(const Tags& tags, std::string_view name) {
  const auto found =
      std::ranges::find(tags, lower(name), [](const Tag& tag) { return lower(tag.name); });
  return found == tags.end() ? nullptr : &*found;
}

std::string Record::place(int line) const { return place_in(name, line); }

Record read_record(std::string_view text, std::string name) {
  RecordReader reader(text, std::move(name));
  reader.read_title();
  return reader.read_all();
}

Record read_move_list(std::string_view text, std::string name) {
  return RecordReader(text, std::move(name)).read_all();
}

}  // namespace attest
