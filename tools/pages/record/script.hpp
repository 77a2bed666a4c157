/// @file
/// A record's entries read as the moves and observations of one game.
#pragma once

#include <functional>

#include "tools/games/play/partial_position.hpp"
#include "tools/pages/record/record.hpp"

namespace attest {

/// One move, or one comment with what it says was seen.
struct ScriptItem {
  std::size_t entry = 0;  ///< Its place in `Record::entries`.
  std::optional<Move> move;
  bool continues_chain = false;  ///< A later hop of a chain written as one word.
  std::vector<PartialPosition> observed;
  bool is_unseen = false;         ///< A turn was made here, and it is not known which.
  bool is_in_movers_row = false;  ///< `move` has South's hole, and stands for North's too.
  bool may_be_a_hop = false;      ///< `move` is a step, and stands for the hop too.
  std::optional<Seat> player;     ///< Who is said to have made the move.
};

/// Notation is the same under every reading, so one script serves all the rulesets of a game.
using Script = std::vector<ScriptItem>;

/// Whether a record can be played through.
using RecordTest = std::function<bool(const Record&)>;

/// The record with entries for any table, no move numbers, and a tag for each player whom it names.
/// @throws InputError if its holes are numbered and it does not say how. The message gives the
/// usual numberings under which it `fits`.
Record understood(const Game& game, Record record, const RecordTest& fits);

/// Reads a record that is `understood`.
/// @throws InputError with the line of an entry that cannot be read.
Script read_script(const Game& game, const Record& record);

enum class Validity : std::uint8_t { checked, unchecked };

/// The `Position` tag, or else the usual start. @throws InputError
Position start_of(const Game& game, const Record& record, Validity validity = Validity::checked);

}  // namespace attest
