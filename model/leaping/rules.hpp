/// @file
/// The rules of a leaping game: steps, hops, chains, blockage and the end.
#pragma once

#include "model/game.hpp"
#include "model/leaping/switches.hpp"

namespace attest::leaping {

/// Whether the mover's piece on this point can capture.
bool can_hop(const Board& board, const State& state, Site from);

/// The line along which a step or hop goes; null if the board has none.
const Direction* direction_of(const Board& board, Move move);

Moves legal_moves(const Rules& rules, const State& state);

std::optional<Ending> ending_of(const Rules& rules, const State& state);

/// Makes a legal move.
State make_move(const Rules& rules, const State& state, Move move, Listener* listener);

}  // namespace attest::leaping
