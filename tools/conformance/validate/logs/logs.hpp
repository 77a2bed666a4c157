/// @file
/// Tests recorded games: traces, Ludii's trials and game records.
#pragma once

#include "tools/conformance/validate/report/report.hpp"

namespace attest {

inline constexpr std::size_t max_log_bytes = std::size_t{64} << 20U;

struct LogFile {
  std::string name;
  std::string text;
  std::string numbering;  ///< Of the holes in a record, whatever its tag says.
};

/// Whether a log is a game record, and neither a trace nor one of Ludii's trials.
bool is_record(std::string_view log);

/// Tells the kinds of log apart by their content. @throws InputError
Report check_logs(const Game& game, const std::vector<LogFile>& logs, const Scope& scope);

/// What a log shows, and any remarks on how it was read.
struct LogContents {
  std::vector<Observation> observations;
  Strings notes;
};

/// One `{"position":..,"move":..,"next":..}` to a line. @throws InputError
LogContents read_trace(const Game& game, const LogFile& log);

/// Rebuilds positions from the effects that each move lists, without any rule. @throws InputError
LogContents read_ludii_trial(const Game& game, const LogFile& log);

}  // namespace attest
