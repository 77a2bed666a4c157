/// @file
/// Markdown that CommonMark and pandoc read alike.
#pragma once

#include <functional>

#include "tools/pages/document/document.hpp"

namespace attest::doc {

/// One file, with its pictures in it.
std::string write_markdown(const Document& document);

/// Saves a picture, and gives the path by which a document can name it.
using PictureSaver = std::function<std::string(const Picture&)>;

std::string write_markdown(const Document& document, const PictureSaver& save);

/// For pandoc alone, to make pages of. It also says where a long line of notation may break.
std::string write_markdown_for_print(const Document& document, const PictureSaver& save);

}  // namespace attest::doc
