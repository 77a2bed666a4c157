#include <fmt/core.h>

#include "model/evidence/citation.hpp"
#include "tools/apps/cli/invocation.hpp"
#include "tools/games/corpus/json_header.hpp"
#include "tools/games/play/wording.hpp"
#include "tools/pages/document/notices.hpp"
#include "tools/pages/document/parts.hpp"
#include "tools/pages/transcript/narration.hpp"

namespace attest::cli {
namespace {

/// The game whose last turn is to be drawn.
History game_to_draw(Invocation& call) {
  const std::string& operand = call.operands(1).front();
  if (call.names_a_file(operand)) {
    if (call.has("move")) {
      throw UsageError("a record has its own moves; choose one with --turn");
    }
    Tags tags;
    return call.read_history(operand, tags);
  }
  History history = call.given_history("move");
  if (call.has("move") && history.turns().empty()) {
    throw UsageError("--move holds no move");
  }
  return history;
}

/// The parts of a turn that `--lap` leaves.
std::span<const TurnPart> parts_to_draw(const Invocation& call, std::span<const TurnPart> parts) {
  if (call.has("lap") && parts.empty()) {
    throw UsageError("--lap needs a turn: give --move, or a record");
  }
  const auto lap = call.number("lap", 1, std::ssize(parts));
  return lap ? parts.subspan(static_cast<std::size_t>(*lap) - 1, 1) : parts;
}

Exit run_diagram(Invocation& call) {
  const History history = game_to_draw(call);
  const Game& game = history.game();
  const int turns = static_cast<int>(history.turns().size());
  const int turn = call.number_or("turn", turns, 0, turns);
  const Events events = turn > 0 ? events_of(game, history.turns()[turn - 1]) : Events{};
  const std::vector<TurnPart> whole_turn = parts_of(events);
  const auto parts = parts_to_draw(call, whole_turn);
  const auto first = static_cast<std::size_t>(parts.data() - whole_turn.data());
  const Position shown = parts.empty() ? history.start() : parts.back().back().after;
  const std::string caption = call.has("lap")
                                  ? without_backticks(narrate_part(game, whole_turn, first))
                                  : fmt::format("{} {}.", narrate_plainly(game, events),
                                                capitalised(situation(game, shown)));
  const bool has_names = call.has("names");
  const std::string characters = text_board(game, shown, has_names ? Detail::names : Detail::lines);
  Picture picture = draw(game,
                         {.position = shown,
                          .parts = parts,
                          .first_number = first + 1,
                          .whole_turn = whole_turn,
                          .names_each_site = has_names},
                         call.has("mono") ? Ink::mono : Ink::colour);
  const std::string supposed = supposed_in(game.ruleset());
  picture.description = fmt::format(
      "{} {}{}", trim(caption), picture.description,
      supposed.empty() ? "" : fmt::format(" Supposed by the user, with no source: {}.", supposed));
  picture.description = trim(picture.description + ' ' + doc::left_out_of(game.ruleset().game()));
  picture.shapes.push_back(fmt::format("<metadata>{}; corpus {}</metadata>",
                                       game.ruleset().full_name(), corpus_version()));
  if (call.wants("json")) {
    Json json = json_header(game.ruleset());
    json.update({{"position", game.write(shown)},
                 {"description", picture.description},
                 {"sites", site_names(game)},
                 {"text", characters},
                 {"svg", write_svg(picture)}});
    call.emit(write_json(json));
  } else if (call.wants("svg")) {
    call.emit(write_svg(picture));
  } else {
    doc::Blocks blocks{doc::Figure{picture, characters, caption}, doc::Listing{game.write(shown)}};
    if (has_names) {
      blocks.emplace_back(
          doc::Paragraph{"A position has them in this order: " + join(site_names(game), " ")});
    }
    doc::append(blocks, doc::footer({game.ruleset()}));
    call.emit(doc::write_text(blocks));
  }
  return Exit::done;
}

}  // namespace

Command diagram_command() {
  return {
      .name = "diagram",
      .operands = "RULESET|FILE",
      .summary = "draw one figure",
      .details = "With --move or a record it shows the board after a turn, with the turn's path.",
      .formats = {"text", "json", "svg"},
      .options = {{"position", "P", "the position to draw (default: the start)"},
                  {"move", "M", "a move to make from it"},
                  {"turn", "N", "the turn to draw, or 0 for the start (default: the last)"},
                  {"lap", "N", "only this lap or hop of the turn"},
                  {"ruleset", "RULESET", "read a record under this ruleset, whatever its tag says"},
                  numbering_option,
                  {"names", "", "write the name of each hole or point on it"},
                  {"mono", "", "black and white, for print"}},
      .examples = {"attest diagram gabata-wuqro --move open -o opening.svg",
                   "attest diagram ratti-chitti-bakri,diagonals=nine-blocks --mono -o board.svg"},
      .run = run_diagram};
}

}  // namespace attest::cli
