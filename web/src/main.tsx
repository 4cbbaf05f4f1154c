import { type VNode, render } from "preact";

import { load } from "./engine/ferz";
import { Page } from "./page";
import { TEXTS, TextContext } from "./text";
import { preferredLanguage } from "./text/preference";
import { Button } from "./ui/controls";
import { Notice, messageOf } from "./ui/notice";

function apology(error: unknown): VNode {
  const text = TEXTS[preferredLanguage()];
  return (
    <TextContext.Provider value={text}>
      <main class="splash">
        <h1>Ferz</h1>
        <Notice message={messageOf(error, "cannotStart")} />
        <Button onClick={() => location.reload()}>{text.reload}</Button>
      </main>
    </TextContext.Provider>
  );
}

// It takes a secure origin. Without one, a page that is open still needs no network.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("./service-worker.js").catch(() => undefined);
}

const page = await load().then(() => <Page />, apology);
const root = document.getElementById("page") ?? document.body;
root.replaceChildren();
render(page, root);
