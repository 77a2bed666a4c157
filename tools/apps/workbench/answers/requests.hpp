/// @file
/// Every request that the page can make of the model. Their types are in `protocol.ts`.
#pragma once

#include "tools/apps/workbench/answers/desk.hpp"
#include "tools/base/json.hpp"

namespace attest::workbench {

/// @throws InputError, RulesBroken
Json answer(Desk& desk, const Json& request);

}  // namespace attest::workbench
