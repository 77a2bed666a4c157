#include <fmt/core.h>

#include "tools/analysis/reports/chart.hpp"
#include "tools/analysis/reports/explanation.hpp"
#include "tools/analysis/reports/figures.hpp"
#include "tools/analysis/reports/study_tables.hpp"
#include "tools/analysis/reports/study_wording.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/document/parts.hpp"
#include "tools/pages/document/reading.hpp"

namespace attest {
namespace {

std::string reading_heading(const Rival& rival) {
  const bool is_default =
      &rival.reading() == &rival.ruleset().rule(rival.question->id).readings.front();
  return capitalised(rival.name()) + (is_default ? " (default)" : "");
}

/// The study's own reading of the question first, and then the others.
std::vector<Rival> readings_of(const Study& study, const Rule& question) {
  std::vector<Rival> readings{{&question, &study.results.front(), {}}};
  std::ranges::copy_if(rivals_of(study), std::back_inserter(readings),
                       [&](const Rival& rival) { return rival.question == &question; });
  return readings;
}

std::vector<FiguresColumn> columns_of(const std::vector<Rival>& readings) {
  std::vector<FiguresColumn> columns;
  columns.reserve(readings.size());
  for (const Rival& each : readings) {
    columns.push_back({reading_heading(each), each.figures});
  }
  return columns;
}

/// The question, and each of its readings with its evidence.
doc::Blocks question_in_full(const std::vector<Rival>& readings) {
  using namespace doc;
  const Rule& question = *readings.front().question;
  Blocks blocks{Heading{2, question.title + " (" + code(question.id) + ")", rule_anchor(question)}};
  if (question.is_question()) {
    blocks.emplace_back(Paragraph{prose(question.question)});
  }
  for (const Rival& each : readings) {
    blocks.emplace_back(
        reading_card(each.ruleset(), each.ruleset().rule(question.id), each.reading()));
  }
  if (!std::ranges::all_of(readings, [&](const Rival& each) {
        return count_captures_alike(*each.figures->game, *readings.front().figures->game);
      })) {
    blocks.emplace_back(Paragraph{
        "Agreeing on the last counters takes a turn, and what is shared by agreement is not "
        "counted "
        "as captured. So captures are not compared between a reading that has an agreement and one "
        "that has none. Where play is the same, they are counted as in the first column.",
        "aside"});
  }
  return blocks;
}

doc::Blocks question_blocks(const Study& study, const Rule& question) {
  const std::vector<Rival> readings = readings_of(study, question);
  doc::List effects;
  for (const Rival& rival : std::span(readings).subspan(1)) {
    effects.items.push_back(
        doc::strong(reading_heading(rival) + ':') +
        fmt::format(" between {}, {}. Games that go differently: {}.",
                    players_in_words(study.players), effect_in_words(rival, study.results.front()),
                    with_interval(rival.figures->share(rival.figures->changed), true)));
  }
  doc::Blocks blocks = question_in_full(readings);
  doc::append(blocks, {effects, figures_table(columns_of(readings)),
                       figures_charts(columns_of(readings), true)});
  return blocks;
}

std::string rank_in_words(const Ranked& ranked, const std::vector<Ranked>& ranking) {
  if (!ranked.rank) {
    return "none";
  }
  const bool is_shared = std::ranges::count(ranking, ranked.rank, &Ranked::rank) > 1;
  return fmt::format("{}{}", *ranked.rank, is_shared ? " (tie)" : "");
}

doc::Blocks ranking_blocks(const Study& study, const std::vector<Ranked>& ranking) {
  using namespace doc;
  Table table{{"rank", "question", "reading that changes most",
               "between " + players_in_words(study.players), "size"}};
  std::vector<Bar> bars;
  for (const Ranked& each : ranking) {
    const ReadingEffect& effect = each.rival.effect;
    std::string size = effect.is_settled() ? "none found" : "unknown";
    if (effect.largest) {
      const auto [low, high] = effect.largest->interval;
      bars.push_back({each.rival.question->title,
                      {effect.size(), Interval{effect.at_least(), std::max(-low, high)}}});
      size = with_interval(bars.back().estimate, true);
    }
    table.rows.push_back({rank_in_words(each, ranking), link_to_question(*each.rival.question),
                          reading_heading(each.rival),
                          effect_in_words(each.rival, study.results.front()), size});
  }
  Blocks blocks{Heading{2, "The questions, ranked", "ranking"},
                Paragraph{"A question's rank is one more than the number that clearly change the "
                          "game more. The order among those of one rank may be chance."},
                table};
  if (!bars.empty()) {
    blocks.emplace_back(bar_chart("Size of the largest change, where one was found", bars, true));
  }
  return blocks;
}

doc::Blocks variation_blocks(const Study& study) {
  const std::vector<Ranked> ranking = ranking_of(study);
  doc::Blocks blocks = ranking.size() > 1 ? ranking_blocks(study, ranking) : doc::Blocks{};
  for (const Ranked& each : ranking) {
    doc::append(blocks, question_blocks(study, *each.rival.question));
  }
  return blocks;
}

doc::Blocks conclusion_group(const std::vector<Conclusion>& conclusions, Course course,
                             const char* heading) {
  doc::Table table{{"question", "reading", "conclusion"}};
  for (const Conclusion& each : conclusions) {
    if (const Rival& rival = each.rungs.front(); each.course == course) {
      table.rows.push_back(
          {link_to_question(*rival.question), reading_heading(rival), conclusion_in_words(each)});
    }
  }
  return table.rows.empty() ? doc::Blocks{} : doc::Blocks{doc::Heading{2, heading}, table};
}

doc::Blocks rung_by_rung(const Ladder& ladder, const Conclusion& conclusion) {
  doc::Table table{{"players", "games", "what they show", "games that go differently"}};
  std::vector<FiguresColumn> columns;
  for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
    const Rival& rival = conclusion.rungs[rung];
    columns.push_back({ladder[rung].players[Seat::near].name, rival.figures});
    table.rows.push_back({columns.back().heading,
                          grouped(static_cast<long long>(rival.figures->games)),
                          effect_in_words(rival, ladder[rung].results.front()),
                          with_interval(rival.figures->share(rival.figures->changed), true)});
  }
  return {doc::Heading{3, reading_heading(conclusion.rungs.front())},
          doc::Paragraph{conclusion_in_words(conclusion)}, table, figures_table(columns)};
}

doc::Blocks ladder_blocks(const Ladder& ladder) {
  using namespace doc;
  const std::vector<Conclusion> conclusions = conclusions_of(ladder);
  Blocks blocks = conclusion_group(conclusions, Course::holds, "What holds all the way up");
  append(blocks, conclusion_group(conclusions, Course::changes, "What changes with the players"));
  append(blocks, conclusion_group(conclusions, Course::open, "Where there were too few games"));
  std::vector<FiguresColumn> own;
  List leaders;
  for (const Study& study : ladder) {
    own.push_back({study.players[Seat::near].name, &study.results.front()});
    leaders.items.emplace_back(study_headline(study));
  }
  if (ranking_of(ladder.front()).size() > 1) {
    append(blocks, {Heading{2, "What matters most on each rung"}, leaders});
  }
  append(blocks,
         {Heading{2, "This ruleset on each rung"}, figures_table(own), figures_charts(own, false)});
  const Rule* question = nullptr;
  for (const Conclusion& each : conclusions) {
    if (question != each.rungs.front().question) {
      question = each.rungs.front().question;
      append(blocks, question_in_full(readings_of(ladder.front(), *question)));
    }
    append(blocks, rung_by_rung(ladder, each));
  }
  return blocks;
}

doc::Blocks method_blocks(const Ladder& ladder) {
  using namespace doc;
  const Study& first = ladder.front();
  Strings runs;
  std::vector<Players> players;
  for (const Study& study : ladder) {
    runs.push_back(fmt::format("{} between {}", count_of(study.budget.games, "game"),
                               players_in_words(study.players)));
    players.push_back(study.players);
  }
  Blocks blocks{
      Heading{2, "How to read this", "key"},
      Paragraph{prose(fmt::format("{}, from seed {}. {}", listed(runs), first.budget.seed,
                                  key_to_players(players)))},
      Paragraph{fmt::format("A game is stopped as unfinished after {}, and is then left out of the "
                            "averages of a finished game. Brackets hold 95% confidence intervals.",
                            counted(first.budget.max_turns, "turn"))}};
  if (!first.varied.empty()) {
    blocks.emplace_back(Paragraph{fmt::format(
        "Each reading plays the same seeded games. One goes differently if a choice or the result "
        "differs, and not for notation or forced moves. The size of a change is the difference "
        "between two shares, or for another figure the difference as a part of the larger. Its "
        "interval is widened for every figure of the {} made here. Averages are compared only "
        "where "
        "most games ended. “No effect” means that any change of over {} is excluded.",
        count_of(first.varied.size() * ladder.size(), "comparison"),
        rounded_up(size_that_matters))});
    blocks.push_back(standings_key(first.results.front().game->ruleset()));
  }
  blocks.push_back(key_to_charts(!first.varied.empty() && ladder.size() == 1));
  return blocks;
}

doc::Document framed(const Ladder& ladder, const std::string& headline, doc::Blocks matter) {
  using namespace doc;
  const Statistics& base = ladder.front().results.front();
  const Game& game = *base.game;
  const bool has_own_start = base.start != game.start();
  Blocks blocks{Paragraph{prose(headline), "lead"}};
  append(blocks, whose_reading(game.ruleset()));
  if (has_own_start) {
    blocks.emplace_back(board_figure(
        game, base.start,
        fmt::format("Every game begins here, where {}: ", situation(game, base.start)) +
            code(game.write(base.start))));
  }
  append(blocks, std::move(matter));
  append(blocks, changed_readings({game.ruleset()}));
  append(blocks, method_blocks(ladder));
  append(blocks, has_own_start ? key_to_boards(game) : Blocks{});
  return {"Statistics", game.ruleset().game().title, {game.ruleset()}, std::move(blocks)};
}

}  // namespace

doc::Document study_document(const Study& study) {
  return framed(
      {study}, study_headline(study),
      study.varied.empty() ? single_study_blocks(study.results.front()) : variation_blocks(study));
}

doc::Document ladder_document(const Ladder& ladder) {
  return framed(ladder, ladder_headline(ladder), ladder_blocks(ladder));
}

}  // namespace attest
