/// @file
/// Making moves: what a touch on the board means, and who moves next.
#pragma once

#include "tools/apps/workbench/answers/place.hpp"

namespace attest::workbench {

/// Whether a program is to move; or else the sites that a person can move from, and the moves that
/// no site stands for.
Json next_move_json(const Game& game, const Position& position, const Players& players);

/// What is meant by touching a site, perhaps after `picked`: `moves` to choose among, a piece that
/// is `picked` with its `targets`, or a move that is `refused`.
Json touch_json(const Game& game, const Position& position, std::optional<Site> picked, Site site);

/// Why a move may not be made, with its rule.
Json refusal_json(const Game& game, Move move, const Refusal& refusal);

Json hint_json(const Game& game, const Position& position);

/// The place after legal moves are made on the board. Later turns stay only if these were next.
Place after_moves(const Session& session, const Moves& moves);

/// A whole turn of a program's, or the lots, or the customary agreement.
Moves automatic_turn(const Session& session, const Players& players, std::uint64_t seed);

}  // namespace attest::workbench
