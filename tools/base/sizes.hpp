/// @file
/// Sizes that several limits on input are made of.
#pragma once

#include <cstddef>
#include <cstdint>

#include "model/errors.hpp"

namespace attest {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Of any file that is read, and of the adapter protocol.
inline constexpr std::size_t longest_line = mebibyte;

/// @throws InputError if a file is past its limit, which is a whole number of mebibytes.
inline void check_size(const std::string& name, std::uint64_t bytes, std::size_t limit) {
  if (bytes > limit) {
    throw InputError(name + ": too large; the limit for this kind of file is " +
                     std::to_string(limit / mebibyte) + " MiB");
  }
}

}  // namespace attest
