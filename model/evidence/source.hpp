/// @file
/// Works, and what single sentences of them say.
#pragma once

#include <string>
#include <vector>

namespace attest {

/// A person, or with no given name an institution.
struct Author {
  std::string family;
  std::string given;
};

/// A bibliographic record. Fields that do not apply are empty.
struct Source {
  std::string id;
  std::string label;  ///< How citations name it: "Pankhurst 1971".
  std::string type;   ///< A CSL item type.
  std::vector<Author> authors;
  std::string year;
  std::string title;
  std::string container;
  std::string volume;
  std::string issue;
  std::string pages;
  std::string url;
  std::string accessed;  ///< The day on which that was read, as 2026-12-25.
  std::string note;      ///< How much of the work we saw, and through what.
  bool is_seen = true;   ///< If not, it is known only from other works.
};

/// Where a statement stands.
struct Locator {
  std::string source;
  std::string page;
  std::string via;  ///< The source in which we read the words, if we did not see the work itself.
  std::string field;
  std::string sentence;  ///< "3", or a range such as "12-13".

  bool operator==(const Locator&) const = default;
};

/// What a source says, in our own words.
struct Claim {
  std::string id;
  Locator where;
  std::string text;
  std::string quote;  ///< A few of the source's words, where the wording is itself the question.
  std::string doubt;  ///< Why the statement may be wrong.
  std::string
      about;  ///< The title of another game, if the claim came with a rule borrowed from it.
  std::string topic;  ///< For context only: place, date, players and the like.
  int line = 0;       ///< In the game's file, for messages.
};

}  // namespace attest
