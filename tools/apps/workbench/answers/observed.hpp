/// @file
/// Games that come from outside: a record to open, and one to hold against every reading.
#pragma once

#include "tools/apps/workbench/answers/place.hpp"
#include "tools/conformance/validate/logs/logs.hpp"

namespace attest::workbench {

/// The end of a record, under the ruleset that it names. Nothing if it names none, or is no record.
/// @throws InputError, RulesBroken
std::optional<Place> open_record(Desk& desk, const LogFile& log);

/// Which readings fit a log, as `validate --log` says, and its `place` on the board under the best
/// fit. The game is the one that the log names, or else this one with every question open.
/// @throws InputError
Json fit_json(Desk& desk, const Ruleset& ruleset, const LogFile& log);

}  // namespace attest::workbench
