/// @file
/// Users' text, made to stay text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace attest {

/// For the content or an attribute of XML and HTML.
std::string escape_xml(std::string_view text);

std::string base64(std::string_view bytes);

/// One word of a shell command, in quotes if it needs them.
std::string shell_word(const std::string& word);

std::string shell_command(const std::vector<std::string>& words);

/// In quotes, and with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_cell(std::string_view text);

}  // namespace attest
