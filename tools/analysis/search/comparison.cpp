#include "tools/analysis/search/comparison.hpp"

#include <mutex>

#include "tools/analysis/search/divergence.hpp"
#include "tools/analysis/search/frontier.hpp"

namespace attest {
namespace {

/// Guided play stops after the first batch that finds a difference.
constexpr std::size_t guided_games_in_a_batch = 256;
constexpr std::size_t guided_batches = 40;

/// One game under both rulesets, as far as they agree.
struct SharedGame {
  enum class End : std::uint8_t { difference, finished, stopped };

  Moves line;
  End end = End::difference;

  std::uint64_t fingerprint() const {
    std::uint64_t print = 0;
    for (const Move move : line) {
      print =
          fingerprint_with(print, (static_cast<int>(move.from) * 256) + static_cast<int>(move.to));
    }
    return print;
  }
};

class Separator {
 public:
  Separator(const Game& one, const Game& another, const Budget& budget)
      : one_(one), another_(another), budget_(budget) {
    for (const Game* game : {&one, &another}) {
      umpired_ = game->heeds_repetition() ? game : umpired_;
    }
  }

  Comparison run() {
    found_.players = budget_.players.value_or(Players{{random_player(), random_player()}});
    found_.seed = budget_.seed;
    found_.max_turns = budget_.max_turns;
    if (one_.ruleset() == another_.ruleset()) {
      found_.differs = false;
      return found_;
    }
    search_breadth_first();
    for (std::size_t batch = 0; !found_.differs && batch < guided_batches; ++batch) {
      play_guided(batch);
      found_.guided_games += guided_games_in_a_batch;
    }
    if (found_.differs != false) {
      count_in_play();
    }
    found_.first_round_only = budget_.first_round_only;
    return found_;
  }

 private:
  /// The search keeps all that either ruleset remembers, and shows each only its own part.
  Position kept_by(const Game& game, const Position& position) const {
    return remembers_ ? game.as_kept(position) : position;
  }

  Moves moves_in(const Position& position) const {
    return one_.legal_moves(kept_by(one_, position));
  }

  bool offers_differ(const Position& position, const Moves& moves) const {
    const Position theirs = kept_by(another_, position);
    return !std::ranges::is_permutation(moves, another_.legal_moves(theirs)) ||
           (moves.empty() && one_.result(kept_by(one_, position)) != another_.result(theirs));
  }

  /// Nothing if they differ in more than what they remember.
  std::optional<Position> joined(const Position& ours, const Position& theirs) const {
    if (ours == theirs) {
      return ours;
    }
    const Position bare = one_.without_memory(ours);
    if (bare != another_.without_memory(theirs)) {
      return std::nullopt;
    }
    const bool remembers_more = one_.as_kept(theirs) == ours;
    return remembers_more || ours == bare ? theirs : ours;
  }

  std::optional<Position> after(const Position& position, Move move) const {
    return joined(one_.apply(kept_by(one_, position), move, nullptr),
                  another_.apply(kept_by(another_, position), move, nullptr));
  }

  /// What the two make of a position that has come back.
  std::optional<Position> when_repeated(const Position& position) const {
    const auto under = [&](const Game& game) {
      return game.heeds_repetition() ? game.on_repetition(kept_by(game, position), nullptr)
                                     : kept_by(game, position);
    };
    return joined(under(one_), under(another_));
  }

  bool is_out_of_bounds(Move move) const { return budget_.first_round_only && closes_round(move); }

  void separated_by(Moves line, bool is_shortest) {
    found_.differs = true;
    found_.line = std::move(line);
    found_.is_shortest = is_shortest && !repetition_may_part_them_;
  }

  /// Returns the move after which the positions differ, if there is one.
  std::optional<Move> expand(Frontier& frontier, std::size_t node) {
    const Position position = frontier[node];
    // A shortest line to a position repeats none, so this search cannot see what repeating does.
    if (umpired_ != nullptr && seat_of(one_.actor(position)) &&
        when_repeated(position) == std::nullopt) {
      repetition_may_part_them_ = true;
    }
    for (const Move move : moves_in(position)) {
      if (is_out_of_bounds(move)) {
        continue;
      }
      const std::optional<Position> next = after(position, move);
      if (!next) {
        return move;
      }
      frontier.add(node, move, *next);
    }
    return std::nullopt;
  }

  /// A whole level's lists of moves are compared before any move from it is made, since a
  /// difference in those needs a line that is one move shorter.
  void search_breadth_first() {
    if (one_.start() != another_.start()) {
      separated_by({}, true);
      return;
    }
    Frontier frontier(one_.start(), budget_.positions);
    const auto progress = budget_.workers->progress("searching", budget_.positions);
    for (std::size_t first = 0, depth = 0; first < frontier.size(); ++depth) {
      const std::size_t end = frontier.size();
      const bool is_whole_level = !frontier.overflowed();
      found_.positions_searched = end;
      for (std::size_t node = first; node < end; ++node) {
        if (offers_differ(frontier[node], moves_in(frontier[node]))) {
          separated_by(frontier.line_to(node), true);
          return;
        }
      }
      if (!is_whole_level) {
        return;
      }
      found_.depth_searched = repetition_may_part_them_ ? found_.depth_searched : depth;
      for (std::size_t node = first; node < end; ++node) {
        const std::size_t known = frontier.size();
        if (const auto move = expand(frontier, node)) {
          separated_by(frontier.line_to(node), true);
          found_.line.push_back(*move);
          return;
        }
        progress->advance_by(frontier.size() - known);
      }
      first = end;
    }
    found_.differs =
        frontier.overflowed() || repetition_may_part_them_ ? std::nullopt : std::optional(false);
  }

  /// The line to the first difference in one game. When `guided`, every move is tried at each turn,
  /// and the one that differs is taken.
  SharedGame play_until_different(const Players& players, Random& random, bool guided) const {
    Moves line;
    Umpire umpire;
    Position position = one_.start();
    for (int turns = 0; position == another_.start() || !line.empty();
         turns += one_.in_mid_turn(position) ? 0 : 1) {
      const Moves moves = moves_in(position);
      if (offers_differ(position, moves)) {
        break;
      }
      if (moves.empty() || is_out_of_bounds(moves.front())) {
        return {line, SharedGame::End::finished};
      }
      if (turns >= budget_.max_turns) {
        return {line, SharedGame::End::stopped};
      }
      const auto differs = [&](Move move) { return !after(position, move); };
      const auto telling = guided ? std::ranges::find_if(moves, differs) : moves.end();
      line.push_back(telling != moves.end()
                         ? *telling
                         : automatic_move(one_, kept_by(one_, position), moves, players, random));
      std::optional<Position> next = after(position, line.back());
      if (next && umpired_ != nullptr &&
          umpire.sees_repetition(*umpired_, position, line.back(), *next)) {
        next = when_repeated(*next);
      }
      if (!next) {
        break;
      }
      position = *next;
    }
    return {line};
  }

  /// Keeps the shortest line, and among equals the earliest game's, whichever thread found it.
  void offer(const Moves& line, std::size_t game) {
    if (!found_.is_shortest && (!found_.differs || std::pair(line.size(), game) <
                                                       std::pair(found_.line.size(), best_game_))) {
      separated_by(line, false);
      best_game_ = game;
    }
  }

  /// Unequal players reach the lopsided rounds and the endings that random ones rarely do.
  void play_guided(std::size_t batch) {
    budget_.workers->run(guided_games_in_a_batch, [&](std::size_t job) {
      const std::size_t number = (batch * guided_games_in_a_batch) + job;
      Random random(~budget_.seed, number);
      const Players players{{number % 2 == 0 ? greedy_player() : random_player(),
                             number % 4 < 2 ? random_player() : greedy_player()}};
      const SharedGame game = play_until_different(players, random, true);
      if (game.end == SharedGame::End::difference) {
        const std::scoped_lock lock(recording_);
        offer(game.line, number);
      }
    });
  }

  /// The end of the first round is too soon to tell what a difference comes to.
  bool plays_alike(std::size_t number) const {
    return !budget_.first_round_only &&
           !goes_differently({one_, one_.start()}, {another_, another_.start()}, found_.players,
                             Random(budget_.seed, number), budget_.max_turns);
  }

  void count_in_play() {
    const auto progress = budget_.workers->progress("playing", budget_.games);
    std::vector<std::uint64_t> fingerprints(std::min(budget_.games, games_fingerprinted));
    found_.games = budget_.games;
    budget_.workers->run(budget_.games, [&](std::size_t number) {
      Random random(budget_.seed, number);
      const SharedGame game = play_until_different(found_.players, random, false);
      const bool differs = game.end == SharedGame::End::difference;
      const bool is_only_in_form = differs && plays_alike(number);
      if (number < fingerprints.size()) {
        fingerprints[number] = game.fingerprint();
      }
      const std::scoped_lock lock(recording_);
      found_.games_stopped += game.end == SharedGame::End::stopped ? 1 : 0;
      found_.games_that_play_alike += is_only_in_form ? 1 : 0;
      if (differs) {
        ++found_.games_that_differ;
        found_.first_difference.add(std::ssize(game.line));
        found_.latest_difference = std::max(found_.latest_difference, game.line.size());
        offer(game.line, (guided_batches * guided_games_in_a_batch) + number);
      }
      progress->advance();
    });
    found_.are_alike = !are_random(found_.players) && mostly_one(fingerprints);
  }

  const Game& one_;
  const Game& another_;
  const Budget& budget_;
  bool remembers_ = one_.ruleset().remembers() || another_.ruleset().remembers();
  const Game* umpired_ = nullptr;  ///< One of the two that has a rule on repetition.
  bool repetition_may_part_them_ = false;
  Comparison found_;
  std::size_t best_game_ = 0;
  std::mutex recording_;
};

}  // namespace

Comparison compare(const Kernel& one, const Kernel& another, const Budget& budget) {
  return Separator(one, another, budget).run();
}

}  // namespace attest
