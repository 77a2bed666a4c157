#include "tools/system/files.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "model/errors.hpp"
#include "tools/base/encoding.hpp"
#include "tools/system/descriptor.hpp"

namespace attest {
namespace {

[[noreturn]] void cannot(std::string_view verb, std::string_view name, int error = errno) {
  throw InputError(fmt::format("cannot {} {}: {}", verb, name, std::strerror(error)));
}

/// Counts the bytes of each line as they arrive, so that an endless one is refused at once.
class LineMeter {
 public:
  explicit LineMeter(std::string name) : name_(std::move(name)) {}

  void measure(std::string_view bytes) {
    for (const char byte : bytes) {
      line_ += byte == '\n' ? 1 : 0;
      length_ = byte == '\n' || byte == '\r' ? 0 : length_ + 1;
      if (length_ > longest_line) {
        throw PlacedError(
            place_in(name_, line_),
            fmt::format("too large; the limit for one line is {} MiB", longest_line / mebibyte));
      }
    }
  }

 private:
  std::string name_;
  int line_ = 1;
  std::size_t length_ = 0;
};

std::string read_bytes(const Descriptor& file, const std::string& name, std::size_t limit) {
  if (!file.is_open()) {
    cannot("read", name);
  }
  if (struct stat status{}; fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode)) {
    check_size(name, static_cast<std::uint64_t>(status.st_size), limit);
  }
  std::string bytes;
  LineMeter lines(name);
  std::array<char, 65536> buffer{};
  while (const ssize_t count = read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0 && errno != EINTR) {
      cannot("read", name);
    }
    const std::string_view fresh(buffer.data(),
                                 static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    check_size(name, bytes.size() + fresh.size(), limit);
    lines.measure(fresh);
    bytes += fresh;
  }
  return bytes;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) {
      return false;
    }
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return true;
}

/// Holds back the signals that end the program, so that no temporary file is left behind.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// The file that a path leads to, so that a symbolic link is written through and not replaced.
std::filesystem::path real_file(const std::string& path) {
  std::error_code error;
  const auto real = std::filesystem::canonical(path, error);
  return error ? std::filesystem::path(path) : real;
}

void replace_file(const std::string& path, std::string_view text, const struct stat* old) {
  const SignalsHeld held;
  const std::filesystem::path target = real_file(path);
  std::filesystem::path draft;
  Descriptor file;
  // A run that was killed outright may have left a draft under the same process number.
  for (int number = 0; number == 0 || (!file.is_open() && errno == EEXIST); ++number) {
    draft = target.parent_path() / fmt::format(".attest-{}-{}.tmp", getpid(), number);
    file = Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  }
  if (!file.is_open()) {
    cannot("write", path);
  }
  if (old != nullptr) {
    fchmod(file.get(), old->st_mode & 07777U);
  }
  if (!write_all(file.get(), text) || fsync(file.get()) != 0 || !file.close() ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    cannot("write", path, error);
  }
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_text_file(const std::string& path, std::size_t limit) {
  const std::string name = display_name(path);
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return decode_text(read_bytes(file, name, limit), name);
}

void write_file(const std::string& path, std::string_view text) {
  struct stat old{};
  if (stat(path.c_str(), &old) != 0) {
    replace_file(path, text, nullptr);
  } else if (S_ISREG(old.st_mode) && access(path.c_str(), W_OK) == 0) {
    replace_file(path, text, &old);
  } else {
    // A device or a pipe must not be replaced. For a folder or a read-only file, this says why not.
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file.is_open() || !write_all(file.get(), text)) {
      cannot("write", path);
    }
  }
}

void write_file_in(const std::string& folder, const std::string& path, std::string_view text) {
  const auto whole = std::filesystem::path(folder) / path;
  std::error_code error;
  std::filesystem::create_directories(whole.parent_path(), error);
  if (error) {
    cannot("make the folder", whole.parent_path().string(), error.value());
  }
  write_file(whole.string(), text);
}

void keep_old_copy(const std::string& path, std::string_view text, std::size_t limit) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    return;
  }
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::string old = read_bytes(file, path, limit);
  if (old.empty() || old == text) {
    return;
  }
  std::string copy = path + '~';
  for (int number = 2; std::filesystem::exists(copy, error); ++number) {
    copy = fmt::format("{}.{}~", path, number);
  }
  write_file(copy, old);
  write_standard_error(fmt::format("attest: what {} held is kept in {}\n", path, copy));
}

void refuse_to_lose(const std::string& folder, std::string_view path, std::string_view text) {
  const std::string whole = (std::filesystem::path(folder) / path).string();
  std::error_code error;
  if (std::filesystem::exists(whole, error) &&
      (std::filesystem::file_size(whole, error) != text.size() ||
       read_bytes(Descriptor(open(whole.c_str(), O_RDONLY | O_CLOEXEC)), whole, text.size()) !=
           text)) {
    throw InputError(fmt::format(
        "{} is there already, and differs from ours. Nothing was written; name another folder.",
        whole));
  }
}

void check_writable(const std::string& path) {
  std::error_code error;
  if (path.empty() || std::filesystem::is_directory(path, error)) {
    cannot("write", fmt::format("'{}'", path), path.empty() ? ENOENT : EISDIR);
  }
  // A regular file is replaced by a new one, so its folder must be writable too.
  const bool exists = std::filesystem::exists(path, error);
  const bool is_replaced = !exists || std::filesystem::is_regular_file(path, error);
  const auto folder = real_file(path).parent_path() / ".";
  if ((exists && access(path.c_str(), W_OK) != 0) ||
      (is_replaced && access(folder.c_str(), W_OK) != 0)) {
    cannot("write", path);
  }
}

void write_standard_output(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    cannot("write", "to standard output");
  }
}

void write_standard_error(std::string_view text) { write_all(STDERR_FILENO, printable(text)); }

void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      open("/dev/null", O_RDONLY);  // It gets the lowest free number, and cannot be written to.
    }
  }
}

}  // namespace attest
