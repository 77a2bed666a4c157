#include "tools/apps/cli/values.hpp"

#include <charconv>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

namespace attest::cli {
namespace {

/// Endings that promise a format, whether or not we write it. Any other ending gets the default.
std::optional<std::string_view> format_for_ending(std::string_view ending) {
  static constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".json", "json"},
      {".md", "markdown"},
      {".markdown", "markdown"},
      {".html", "html"},
      {".htm", "html"},
      {".svg", "svg"},
      {".game", "game"},
      {".bib", "bibtex"},
      {".csl", "csl"},
      {".csv", "csv"},
      {".xml", "junit"},
      {".tex", "latex"},
      {".latex", "latex"},
  });
  for (const auto& [known, format] : endings) {
    if (known == ending) {
      return format;
    }
  }
  // These are named as they end.
  constexpr std::string_view others =
      ".docx .pdf .png .doc .odt .rtf .pages .epub .pptx .odp .rst .adoc .org .typ .xhtml .eps .ps "
      ".emf .wmf "
      ".ai .svgz .jpg .jpeg .gif .tif .tiff .bmp .webp .avif .ris .enw .rdf .cff .xls .xlsx .ods "
      ".tsv .yaml "
      ".yml .toml .pgn .sgf .zip .gz";
  return contains(words(others), ending) ? std::optional(ending.substr(1)) : std::nullopt;
}

}  // namespace

std::string chosen_format(const Command& command, const Arguments& arguments) {
  const Strings offered(command.formats.begin(), command.formats.end());
  if (const auto format = arguments.text("format")) {
    if (!contains(offered, lower(*format))) {
      throw UsageError(unknown_name(fmt::format("{} format", command.name), *format, offered));
    }
    return lower(*format);
  }
  const std::filesystem::path output = arguments.text("output").value_or("");
  const std::string ending = lower(output.extension().string());
  const std::string format(format_for_ending(ending).value_or(offered.front()));
  if (!contains(offered, format)) {
    throw UsageError(
        fmt::format("{} cannot write {}, as the ending of {} asks. Its formats are: {}.",
                    command.name, format, in_quotes(output.string()), join(offered, ", ")));
  }
  return format;
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  const std::string text = arguments.text("seed").value_or("1");
  std::uint64_t seed = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || stop != text.data() + text.size()) {
    throw UsageError(
        fmt::format("--seed must be a whole number from 0 to 2^64 - 1, not {}", in_quotes(text)));
  }
  return seed;
}

std::size_t memory_size(const std::string& text) {
  char* unit = nullptr;
  const double number = std::strtod(text.c_str(), &unit);
  const std::string suffix = lower(trim(unit));
  const auto power = suffix.empty() ? 0 : std::string_view("bkmgt").find(suffix.front());
  const std::string rest = suffix.substr(suffix.empty() ? 0 : 1);
  if (power != std::string_view::npos && (rest.empty() || rest == "b" || rest == "ib")) {
    if (const double bytes = std::ldexp(number, 10 * static_cast<int>(power));
        bytes >= 1 && bytes <= 0x1p50) {
      return static_cast<std::size_t>(bytes);
    }
  }
  throw UsageError(fmt::format(
      "--max-memory must be a size such as 600M or 2G, up to 1024T, not {}", in_quotes(text)));
}

double chosen_timeout(const Arguments& arguments) {
  std::string text = arguments.text("timeout").value_or("10");
  text.resize(text.size() - (text.ends_with('s') ? 1 : 0));
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= 86400) {
    return seconds;
  }
  throw UsageError(fmt::format("--timeout must be a number of seconds from 0.001 to 86400, not {}",
                               in_quotes(text)));
}

}  // namespace attest::cli
