/// @file
/// The figures of games that were played, as tables and charts.
#pragma once

#include "tools/analysis/reports/findings.hpp"

namespace attest {

struct FiguresColumn {
  std::string heading;
  const Statistics* figures;
};

doc::Table figures_table(const std::vector<FiguresColumn>& columns);
doc::Block figures_charts(const std::vector<FiguresColumn>& columns, bool marks_first);

/// All the figures of one ruleset, with how often each rule applies.
doc::Blocks single_study_blocks(const Statistics& base);

doc::Text link_to_question(const Rule& question);

}  // namespace attest
