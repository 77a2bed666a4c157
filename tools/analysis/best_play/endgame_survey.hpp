/// @file
/// All the endgames of a leaping game with few pieces, counted.
#pragma once

#include "tools/analysis/best_play/endgames.hpp"
#include "tools/games/play/history.hpp"

namespace attest {

/// One ruleset's tables, by the number of pieces of the player to move and of the other.
struct EndgameSurvey {
  const Game* game = nullptr;
  Seat mover{};
  int fewest_to_play = 1;  ///< A side with fewer has lost.
  std::map<std::pair<int, int>, leaping::Tally> tallies;
  std::optional<History> longest_win;  ///< Of the ending that the report leads with.
  const Rule* varied = nullptr;        ///< The question in which it differs from the first survey.
};

/// @throws OutOfRoom, InputError
EndgameSurvey survey_endgames(const Game& game, int pieces, const SolverLimits& limits);

/// So many pieces, with the move, against the fewest that can play. Null if that was not solved.
const leaping::Tally* against_the_last(const EndgameSurvey& survey, int pieces);

/// The fewest pieces that win most positions against the last, whoever is to move.
std::optional<int> pieces_needed(const EndgameSurvey& survey);

/// The number needed, or else the most that was tried.
int pieces_of_interest(const EndgameSurvey& survey);

}  // namespace attest
