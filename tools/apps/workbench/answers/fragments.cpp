#include "tools/apps/workbench/answers/fragments.hpp"

#include "tools/pages/document/html.hpp"
#include "tools/pages/transcript/storyteller.hpp"

namespace attest::workbench {

std::string html_of(const doc::Text& text) { return doc::HtmlPage::inline_html(text); }

std::string html_of(const doc::Blocks& blocks) { return doc::HtmlPage().html(blocks); }

Json picture_json(const Picture& picture) {
  return {{"svg", write_svg(picture)}, {"width", picture.width}, {"height", picture.height}};
}

Json board_json(const Game& game, Subject subject) {
  subject.has_room_for_any_turn = true;
  const Picture picture = draw(game, subject);
  const Scene scene = game.scene(subject.position);
  Json json = picture_json(picture);
  json["pitch"] = picture.pitch;
  for (std::size_t number = 0; number < picture.centres.size(); ++number) {
    json["sites"].push_back({{"name", game.site_name(site_at(number))},
                             {"label", describe_site(game, scene, site_at(number))},
                             {"x", picture.centres[number].x},
                             {"y", picture.centres[number].y}});
  }
  return json;
}

doc::Group card_of(const Ruleset& ruleset, RuleId id) {
  doc::Group card = rule_card(ruleset, ruleset.rule(id));
  card.anchor.clear();  // The page may show it twice.
  return card;
}

}  // namespace attest::workbench
