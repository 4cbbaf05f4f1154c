import { type VNode, render } from "preact";

import { load, reasonOf } from "./engine/ferz";
import { Page } from "./page";
import { TEXTS, TextContext } from "./text";
import { preferredLanguage } from "./text/preference";
import { Notice } from "./ui/notice";

function apology(error: unknown): VNode {
  return (
    <TextContext.Provider value={TEXTS[preferredLanguage()]}>
      <main>
        <Notice message={{ title: "cannotStart", reason: reasonOf(error) }} />
      </main>
    </TextContext.Provider>
  );
}

const root = document.getElementById("page") ?? document.body;
render(await load().then(() => <Page />, apology), root);
