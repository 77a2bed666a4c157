#include "tools/corpus/corpus.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "model/errors.hpp"
#include "tools/corpus/csl.hpp"
#include "tools/corpus/dry_run.hpp"
#include "tools/corpus/game_file.hpp"
#include "tools/support/encoding.hpp"
#include "tools/support/files.hpp"

namespace attest {
namespace {

constexpr std::size_t max_game_file_bytes = mebibyte;
constexpr std::size_t most_game_files = 200;

Strings game_files_in(const std::string& folder) {
  namespace fs = std::filesystem;
  Strings paths;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              error);
       !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (is_hidden || entry.depth() > 0) {
      entry.disable_recursion_pending();
    }
    if (!is_hidden && lower(entry->path().extension().string()) == ".toml") {
      paths.push_back(entry->path().string());
    }
    if (paths.size() > most_game_files) {
      throw InputError(
          fmt::format("{}: a folder may hold at most {} game files", folder, most_game_files));
    }
  }
  if (error || paths.empty()) {
    throw InputError(fmt::format("cannot load games from the folder {}: {}", folder,
                                 error ? error.message() : "it holds no .toml file"));
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

std::string_view corpus_version() { return trim(embedded_text(corpus_files(), "version.txt")); }

Corpus::Corpus() : sources_(read_csl(embedded_text(corpus_files(), "sources.json"))) {}

void Corpus::read_built_in(const EmbeddedFile& file) const {
  const std::string name = "corpus/" + std::string(file.path);
  if (file.path.ends_with("/game.toml") &&
      std::ranges::none_of(games_, [&](const auto& game) { return game->file == name; })) {
    games_.push_back(
        std::make_shared<const GameDefinition>(read_game_file(file.text, name, sources_, {})));
  }
}

const Definitions& Corpus::games() const {
  if (!has_all_built_in_) {
    std::ranges::for_each(corpus_files(), [&](const EmbeddedFile& file) { read_built_in(file); });
    std::ranges::sort(games_, {}, &GameDefinition::id);
    has_all_built_in_ = true;
  }
  return games_;
}

void Corpus::add_game(std::string_view toml, const std::string& file_name) {
  auto game =
      std::make_shared<const GameDefinition>(read_game_file(toml, file_name, sources_, games()));
  if (std::ranges::any_of(games_, [&](const auto& known) { return known->id == game->id; })) {
    throw PlacedError(place_in(file_name, 1),
                      fmt::format("there is already a game with the id '{0}'. To build on it, "
                                  "choose a new id and add extends = \"{0}\"",
                                  game->id));
  }
  try_every_reading(Ruleset(game));
  games_.push_back(std::move(game));
}

void Corpus::add_folder(const std::string& folder) {
  // A file may extend one that sorts after it, so it waits for as long as others are added.
  for (Strings waiting = game_files_in(folder); !waiting.empty();) {
    std::exception_ptr first_failure;
    const auto added = std::erase_if(waiting, [&](const std::string& path) {
      try {
        add_game(read_text_file(path, max_game_file_bytes), path);
        return true;
      } catch (const UnknownBase&) {
        first_failure = first_failure ? first_failure : std::current_exception();
        return false;
      }
    });
    if (added == 0) {
      std::rethrow_exception(first_failure);
    }
  }
}

Ruleset Corpus::ruleset(std::string_view text) const {
  const std::string plain = plain_typography(text);
  const auto file =
      std::ranges::find(corpus_files(), plain.substr(0, plain.find_first_of(",@")) + "/game.toml",
                        &EmbeddedFile::path);
  if (file == corpus_files().end()) {
    return Ruleset::read(plain, games());
  }
  read_built_in(*file);
  return Ruleset::read(plain, games_);
}

}  // namespace attest
