#include "tools/pages/document/document.hpp"

#include <iterator>

#include <fmt/core.h>

#include "tools/base/version.hpp"
#include "tools/games/corpus/corpus.hpp"

namespace attest::doc {

Text& Text::operator+=(const Text& more) {
  spans.insert(spans.end(), more.spans.begin(), more.spans.end());
  return *this;
}

Text operator+(Text left, const Text& right) {
  left += right;
  return left;
}

Text joined(const std::vector<Text>& parts, const char* separator) {
  Text whole;
  for (const Text& part : parts) {
    whole += whole.empty() ? part : separator + part;
  }
  return whole;
}

Text cited(Text parts, Strings claims) {
  Text whole{Style::citation, ""};
  whole.spans.front().parts = std::move(parts.spans);
  whole.spans.front().claims = std::move(claims);
  return whole;
}

Text navigation(Text parts) {
  Text whole{Style::navigation, ""};
  whole.spans.front().parts = std::move(parts.spans);
  return whole;
}

Text prose(std::string_view text) {
  const auto parts = split(text, '`');
  if (parts.size() % 2 == 0) {
    return {std::string(text)};
  }
  Text result;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    result += {i % 2 == 0 ? Style::plain : Style::code, std::string(parts[i])};
  }
  return result;
}

bool is_safe_target(std::string_view target) {
  return target.starts_with('#') || target.starts_with("https://") || target.starts_with("http://");
}

void append(Blocks& blocks, Blocks more) {
  blocks.insert(blocks.end(), std::make_move_iterator(more.begin()),
                std::make_move_iterator(more.end()));
}

namespace {

bool add_note_to_tables(Blocks& blocks, const Text& note) {
  bool has_any = false;
  for (Block& block : blocks) {
    if (auto* table = std::get_if<Table>(&block)) {
      table->note = note;
      has_any = true;
    } else if (auto* group = std::get_if<Group>(&block)) {
      has_any = add_note_to_tables(group->blocks, note) || has_any;
    }
  }
  return has_any;
}

}  // namespace

void say_how_made(Document& document, const std::string& command) {
  const Text note = "Made by " + code(command) +
                    fmt::format(" (version {}, corpus {}).", program_version(), corpus_version());
  if (!add_note_to_tables(document.blocks, note)) {
    document.blocks.emplace_back(Paragraph{note, "aside"});
  }
}

}  // namespace attest::doc
