/// @file
/// What to say where a record and the rules part ways.
#pragma once

#include "tools/pages/record/replay.hpp"

namespace attest {

/// The line, the board, the rule with its citation, and the legal moves.
std::string explain(const ReplayFailure& failure, const History& history, const Record& record,
                    const Script& script);

/// Why a move is refused: the board, the rule with its citation, and the legal moves.
std::string explain_refusal(const Game& game, const Position& position, const Refusal& refusal);

}  // namespace attest
