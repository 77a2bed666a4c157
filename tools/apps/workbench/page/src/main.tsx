// Opens the game in the address, and listens for what belongs to no one part of the page.
import { render } from "preact";
import { forPlay } from "./model/model";
import { goToAnchor, reading } from "./parts/document";
import { wantedRule } from "./parts/rules";
import { Workbench } from "./parts/workbench";
import { followAddress, here, seated, tab, view } from "./state/game";
import { complain } from "./state/kept";
import { openFiles } from "./state/opening";
import { leaveSetUp, resumeSetUp } from "./state/setting_up";
import { stepPart, stepTurn } from "./state/stepping";

async function followAnchor(anchor: string, root: Node) {
  if (root instanceof ShadowRoot) goToAnchor(root, anchor);
  else if (anchor.startsWith("question-")) {
    tab.value = "rules";
    wantedRule.value = anchor.slice("question-".length);
  } else
    reading.value = {
      title: "What the sources say",
      anchor,
      ...(await forPlay.ask("evidence", here())),
    };
}

function followLink(event: Event) {
  const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
  if (link?.dataset.anchor) followAnchor(link.dataset.anchor, link.getRootNode()).catch(complain);
  else if (link) link.target = "_blank";
}

addEventListener("click", followLink);
addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    if (
      event.composedPath().some((each) => each instanceof HTMLAnchorElement && each.dataset.anchor)
    )
      event.preventDefault();
    followLink(event);
  }
});

addEventListener("keydown", (event) => {
  const by = ({ ArrowRight: 1, ArrowLeft: -1 } as const)[event.key];
  const hasOwnUse =
    event.defaultPrevented ||
    (event.target as Element).closest("input, textarea, select, dialog, .paper");
  if (!by || hasOwnUse || !view.value || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void (event.shiftKey ? stepPart(by) : stepTurn(by));
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFiles([...event.dataTransfer.files]);
});

addEventListener("popstate", () => {
  leaveSetUp();
  void followAddress();
});

followAddress()
  .then(async () => {
    const page = document.getElementById("page") ?? document.body;
    page.replaceChildren();
    render(<Workbench />, page);
    if (!view.value) return;
    await resumeSetUp();
    // Each function is compiled when it is first called, and that should not be for the user's move.
    await forPlay.ask("automatic", { ...seated(), seed: 1 });
  })
  .catch(complain);
