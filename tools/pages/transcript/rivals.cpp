#include "tools/pages/transcript/rivals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/families.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/transcript/narration.hpp"

namespace attest {
namespace {

constexpr std::ptrdiff_t most_sentences_quoted = 3;

/// Quotes the two tellings of a move from where they part.
std::string first_change(const std::string& ours, const std::string& theirs) {
  const Strings told = sentences_of(ours);
  const Strings retold = sentences_of(theirs);
  const auto [dropped, added] = std::ranges::mismatch(told, retold);
  if (added == retold.end()) {
    return dropped == told.end() ? "" : fmt::format("this would not happen: “{}”", *dropped);
  }
  const auto count = std::min(retold.end() - added, most_sentences_quoted);
  const std::string quoted =
      join({added, added + count}, " ") + (added + count < retold.end() ? " …" : "");
  return dropped == told.end()
             ? fmt::format("this would follow: “{}”", quoted)
             : fmt::format("in place of “{}” there would be: “{}”", *dropped, quoted);
}

/// One rival, followed through a turn.
class Retelling {
 public:
  /// `theirs` is where the rival's last turn left it, with whatever it remembers.
  Retelling(const Game& game, const Game& rival, Position& theirs)
      : game_(game), rival_(rival), theirs_(theirs) {}

  /// Nothing if the rival plays the whole turn alike, or could not have reached its position.
  std::optional<Divergence> of(const Turn& turn) {
    ours_ = turn.before;
    if (game_.without_memory(theirs_) != game_.without_memory(ours_)) {
      theirs_ = rival_.as_kept(ours_);
    }
    // A game that the rival has ended already was remarked on a turn ago.
    if (rival_.flaw(theirs_) || rival_.result(theirs_)) {
      return std::nullopt;
    }
    for (const Move move : turn.moves) {
      if (auto divergence = after(turn, move)) {
        return divergence;
      }
    }
    return std::nullopt;
  }

 private:
  bool looks_alike() const { return game_.without_memory(theirs_) == game_.without_memory(ours_); }

  std::string name_of(Move move) const {
    const std::string_view words = move_in_words(move);
    return words.empty() ? fmt::format("`{}`", game_.write(move)) : std::string(words);
  }

  std::optional<Divergence> after(const Turn& turn, Move move) {
    if (const auto refusal = rival_.refusal(theirs_, move)) {
      // The lots and the shares are refused with their codes, which a reader should not need.
      const std::string why =
          contains(refusal->reason, ':') ? "" : fmt::format(" ({})", refusal->reason);
      return Divergence{
          .how = fmt::format("{} would not be allowed as it was made{}", name_of(move), why)};
    }
    const Position our_start = ours_;
    const Position their_start = theirs_;
    theirs_ = rival_.apply(theirs_, move, nullptr);
    ours_ = game_.apply(ours_, move, nullptr);
    if (turn.is_repetition && looks_alike()) {
      theirs_ = rival_.heeds_repetition() ? rival_.on_repetition(theirs_, nullptr) : theirs_;
      ours_ = turn.after;
    }
    if (looks_alike() && rival_.result(theirs_) == game_.result(ours_)) {
      return std::nullopt;
    }
    const std::string how = join(differences(game_, ours_, rival_, theirs_), "; ");
    return Divergence{
        .how = turn.moves.size() > 1 ? fmt::format("after {}, {}", name_of(move), how) : how,
        .instead = first_change(narrate_briefly(game_, game_.events(our_start, move)),
                                narrate_briefly(rival_, rival_.events(their_start, move)))};
  }

  const Game& game_;
  const Game& rival_;
  Position& theirs_;
  Position ours_;
};

}  // namespace

Rivals::Rivals(const Game& game) : game_(game) {
  const Ruleset& ruleset = game.ruleset();
  for (const Rule* question : ruleset.questions()) {
    for (std::size_t number = 0; number < question->readings.size(); ++number) {
      if (number != ruleset.reading_number(*question) && !ruleset.with(*question, number).clash()) {
        rivals_.push_back(
            {question, &question->readings[number], make_game(ruleset.with(*question, number))});
      }
    }
  }
}

std::vector<Divergence> Rivals::at_start() const {
  std::vector<Divergence> found;
  for (const Rival& rival : rivals_) {
    if (rival.game->start() != game_.start()) {
      found.push_back(
          {rival.question, rival.reading,
           join(differences(game_, game_.start(), *rival.game, rival.game->start()), "; ")});
    }
  }
  return found;
}

void Rivals::catch_up(std::span<const Turn> turns) {
  for (Rival& rival : rivals_) {
    rival.position = {};
    // Any other rival can take up a game from the board alone.
    for (const Turn& turn : rival.game->ruleset().remembers() ? turns : turns.first(0)) {
      Retelling(game_, *rival.game, rival.position).of(turn);
    }
  }
}

std::vector<Divergence> Rivals::in(const Turn& turn) {
  std::vector<Divergence> found;
  for (Rival& rival : rivals_) {
    if (auto divergence = Retelling(game_, *rival.game, rival.position).of(turn)) {
      found.push_back({rival.question, rival.reading, std::move(divergence->how),
                       std::move(divergence->instead)});
    }
  }
  return found;
}

}  // namespace attest
