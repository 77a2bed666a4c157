/// @file
/// The games that the program knows.
#pragma once

#include "model/evidence/ruleset.hpp"
#include "tools/base/embedded.hpp"
#include "tools/base/sizes.hpp"

namespace attest {

/// The files of `corpus/`, as compiled into the program.
const EmbeddedFiles& corpus_files();

std::string_view corpus_version();

inline constexpr std::size_t max_game_file_bytes = mebibyte;

struct GameFile {
  std::string name;
  std::string text;

  bool operator==(const GameFile&) const = default;
};

/// Built-in games are read only when they are first wanted, so threads may not share one.
class Corpus {
 public:
  /// Adds the game that a file describes. If a built-in game has its id, it stands in for that one.
  /// `awaited` are the ids of other files still to come, which this one must wait for to extend.
  /// @throws InputError
  void add_game(std::string_view toml, const std::string& file_name, const Strings& awaited = {});

  /// The same for files in any order, which may extend one another.
  void add_games(const std::vector<GameFile>& files);

  const Definitions& games() const;
  /// The same games in the same order, without reading any.
  std::vector<GameName> names() const;

  /// Reads `GAME[@PRESET][,SWITCH=SETTING]...`. @throws InputError
  Ruleset ruleset(std::string_view text) const;

 private:
  void read_built_in(const EmbeddedFile& file) const;

  mutable Definitions games_;
  mutable bool has_all_built_in_ = false;
};

}  // namespace attest
