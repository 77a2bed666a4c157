#include "model/leaping/validity.hpp"

#include <fmt/core.h>

#include "model/leaping/rules.hpp"

namespace attest::leaping {

std::optional<std::string> flaw_of(const Rules& rules, const State& state) {
  if (state.pieces(Seat::near) + state.pieces(Seat::far) == 0) {
    return "it has no pieces";
  }
  for (const Seat seat : seats) {
    if (state.pieces(seat) > rules.start.pieces(seat)) {
      return fmt::format("{} has {} pieces, and starts with only {}",
                         rules.board.layout().sides[seat], state.pieces(seat),
                         rules.start.pieces(seat));
    }
  }
  const auto chain = state.chain();
  if (chain && rules.chains == Chains::none) {
    return "it has a piece in mid-chain, and this ruleset has no chains";
  }
  if (chain && (state.piece_on(*chain) != state.mover() || !can_hop(rules.board, state, *chain))) {
    return fmt::format("the piece in mid-chain on {} must be the mover's, and able to hop",
                       rules.board.name(*chain));
  }
  return std::nullopt;
}

}  // namespace attest::leaping
