import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { VIEWS } from "./address";
import { Queen, QueenShape } from "./board/queen";
import { type Navigation, useNavigation } from "./navigation";
import { LANGUAGES, type Language, TEXTS, TextContext, useText } from "./text";
import { preferredLanguage, rememberLanguage } from "./text/preference";
import { Select } from "./ui/controls";
import { useUndoKeys } from "./ui/keys";
import { Toast } from "./ui/notice";
import { Count, CountMark } from "./views/count/count";
import type { Counting } from "./views/count/counting";
import { useCounting } from "./views/count/use-counting";
import { Play } from "./views/play/play";
import { Solutions } from "./views/solutions/solutions";
import { Watch } from "./views/watch/watch";

const COMPONENTS = { watch: Watch, play: Play, solutions: Solutions, count: Count };

export function Page(): VNode {
  const [language, setLanguage] = useState(preferredLanguage);
  const navigation = useNavigation();
  const { address, message, tell } = navigation;
  const [text, View] = [TEXTS[language], COMPONENTS[address.view]];
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `Ferz · ${text.tagline}`;
  }, [language, text]);
  const counting = useCounting(address.puzzle, address.view === "count");
  useUndoKeys(navigation.undo, navigation.redo);
  const choose = (language: Language): void => {
    rememberLanguage(language);
    setLanguage(language);
  };
  return (
    <TextContext.Provider value={text}>
      <QueenShape />
      <header>
        <Brand />
        <Tabs {...navigation} counting={counting} />
        <Select
          label={text.language}
          options={LANGUAGES}
          nameOf={(language) => TEXTS[language].name}
          value={language}
          onChange={choose}
        />
      </header>
      <main>
        <View {...navigation} counting={counting} />
        {message && <Toast message={message} tell={tell} />}
      </main>
    </TextContext.Provider>
  );
}

function Brand(): VNode {
  return (
    <div class="brand">
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Queen square={[0, 0]} />
      </svg>
      <h1>Ferz</h1>
      <p>{useText().tagline}</p>
    </div>
  );
}

function Tabs({ address, go, counting }: Navigation & { counting: Counting }): VNode {
  const text = useText();
  return (
    <nav>
      {VIEWS.map((view) => (
        <button
          key={view}
          aria-current={view === address.view ? "page" : undefined}
          onClick={view === address.view ? undefined : () => go({ view })}
        >
          {text.views[view]}
          {view === "count" && view !== address.view && <CountMark counting={counting} />}
        </button>
      ))}
    </nav>
  );
}
