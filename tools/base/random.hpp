/// @file
/// Random numbers that are the same on every platform.
#pragma once

#include <cstddef>
#include <cstdint>

namespace attest {

/// The SplitMix64 generator. The standard distributions differ between libraries, so they cannot
/// give reproducible games.
class Random {
 public:
  /// Numbered streams let threads share out work without changing any result.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + step) + stream)) {}

  std::uint64_t next() { return scramble(state_ += step); }

  /// One of 0 .. count-1, for a count below 2^32. The bias is under count / 2^32.
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(((next() >> 32U) * count) >> 32U);
  }

  /// One of low .. high, both included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }

  bool one_in(std::size_t count) { return below(count) == 0; }

  /// The same as `below`, but a choice of one uses up no random number, so that forced moves do not
  /// disturb a seeded game. It has no branch, for the kernels' sake.
  unsigned choose(unsigned count) {
    const std::uint64_t advanced = state_ + step;
    state_ = count > 1 ? advanced : state_;
    return static_cast<unsigned>(((scramble(advanced) >> 32U) * count) >> 32U);
  }

  template <class Items>
  auto pick(const Items& items) {
    return items[choose(static_cast<unsigned>(items.size()))];
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15ULL;

  static std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace attest
