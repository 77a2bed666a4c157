#include "tools/cli/invocation.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>

#include "model/families.hpp"
#include "tools/record/replay.hpp"
#include "tools/sitting/sitting.hpp"
#include "tools/support/encoding.hpp"
#include "tools/support/files.hpp"
#include "tools/support/parallel.hpp"

namespace attest::cli {
namespace {

constexpr int most_threads = 1024;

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
      {".pdf", "pdf"},
      {".png", "png"},
      {".jpg", "jpeg"},
      {".docx", "docx"},
  });
  for (const auto& [known, format] : endings) {
    if (known == ending) {
      return format;
    }
  }
  return std::nullopt;
}

std::string chosen_format(const Command& command, const Arguments& arguments) {
  const Strings offered(command.formats.begin(), command.formats.end());
  if (const auto format = arguments.text("format")) {
    if (!contains(offered, lower(*format))) {
      throw UsageError(unknown_name(fmt::format("{} format", command.name), *format, offered));
    }
    return lower(*format);
  }
  const std::filesystem::path output = arguments.text("output").value_or("");
  const std::string format(
      format_for_ending(lower(output.extension().string())).value_or(offered.front()));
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

/// Reads `600M`, `1.5GB`, `2GiB` or a number of bytes. The units are powers of 1,024.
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

}  // namespace

Invocation::Invocation(const Command& command, const Arguments& arguments)
    : Arguments(arguments),
      format_(chosen_format(command, arguments)),
      seed_(chosen_seed(arguments)),
      threads_(number_or("threads", available_threads(), 1, most_threads)) {
  if (const auto output = text("output"); output && *output != "-") {
    check_writable(*output);
  }
  for (const std::string& folder : all("corpus")) {
    corpus_.add_folder(folder);
  }
}

const Game& Invocation::game(std::string_view ruleset) {
  return *games_.emplace_back(make_game(corpus_.ruleset(ruleset)));
}

const Game& Invocation::game_of(const Record& record) {
  if (const auto ruleset = text("ruleset")) {
    return game(*ruleset);
  }
  const Tag* tag = find_tag(record.tags, "Ruleset");
  if (tag == nullptr) {
    const auto slip = std::ranges::find_if(record.tags, [](const Tag& each) {
      return nearest(each.name, {"Ruleset"}) && lower(each.name) != "result";
    });
    throw InputError(
        slip != record.tags.end()
            ? fmt::format("{}: the record has no Ruleset tag; did you mean that by {}?",
                          record.place(slip->line), in_quotes(slip->name))
            : fmt::format(
                  R"({}: the record does not say which game it is. Begin it with a tag such as )"
                  R"([Ruleset "{}"], or give --ruleset.)",
                  record.place(1), corpus_.games().front()->id));
  }
  return at_place(record.place(tag->line), [&]() -> const Game& { return game(tag->value); });
}

const Kernel& Invocation::kernel(const Game& game) {
  return *kernels_.emplace_back(
      make_kernel(game, has("reference") ? Instructions::reference : Instructions::widest));
}

/// Rulesets hold no dot and no slash. A plain word is a file only if there is one of that name.
bool Invocation::names_a_file(const std::string& operand) const {
  if (operand == "-" || operand.find_first_of("./") != std::string::npos) {
    return true;
  }
  std::error_code error;
  return std::filesystem::is_regular_file(operand, error) &&
         std::ranges::none_of(corpus_.games(),
                              [&](const auto& game) { return game->id == operand; });
}

History Invocation::read_history(const std::string& path, Tags& tags) {
  if (has("moves") || has("position")) {
    throw UsageError(
        "a record has its own moves and position; give a ruleset to use --moves or --position");
  }
  const Record record = read_record(read_text_file(path, max_record_bytes), display_name(path));
  const Game& recorded = game_of(record);
  tags = record.tags;
  return replay(recorded, start_of(recorded, record), record);
}

Players Invocation::players(const Game& game, const std::string& usual, bool may_be_human) {
  return read_players(text("players").value_or(usual), [&](std::string_view name) {
    if (may_be_human && contains(Strings{"human", "person", "me"}, name)) {
      return human_player();
    }
    return name == "perfect" ? oracle(game).player() : player_named(name);
  });
}

Oracle& Invocation::oracle(const Game& game) {
  if (!oracle_) {
    oracle_ = std::make_unique<Oracle>(kernel(game), solver_limits());
  }
  return *oracle_;
}

Budget Invocation::budget(Budget usual) const {
  const auto count = [&](std::string_view option, std::size_t fallback, long long most) {
    return static_cast<std::size_t>(
        number(option, 1, most).value_or(static_cast<long long>(fallback)));
  };
  return {count("max-positions", usual.positions, 1'000'000'000),
          count("games", usual.games, 1'000'000'000'000),
          number_or("max-turns", usual.max_turns, 1, 1'000'000), seed_, threads_};
}

SolverLimits Invocation::solver_limits() const {
  const auto given = text("max-memory");
  return {given ? memory_size(*given) : safe_share_of_memory(), threads_};
}

void Invocation::save_witness(const std::string& name, const History& history,
                              const std::string& title) const {
  if (const auto folder = text("witnesses")) {
    History noted(history.game(), history.start());
    noted.comment(title);
    std::ranges::for_each(history.moves(), [&](Move move) { noted.add(move); });
    write_file_in(*folder, name + ".game", write_record(noted, {{"Title", name}}));
  }
}

Position Invocation::position(const Game& game) const {
  const auto given = text("position");
  return given ? game.read_position(plain_typography(*given)) : game.start();
}

void Invocation::emit(std::string_view text) const {
  if (const auto output = this->text("output"); output && *output != "-") {
    write_file(*output, text);
  } else {
    write_standard_output(text);
  }
}

void Invocation::emit(const doc::Document& document) const {
  if (wants("html")) {
    emit(doc::write_html(document));
  } else {
    emit(wants("markdown") ? doc::write_markdown(document) : doc::write_text(document));
  }
}

}  // namespace attest::cli
