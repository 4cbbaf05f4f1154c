import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { VIEWS, type View } from "./address";
import { type Board, standing, unplayed } from "./board/moves";
import { Queen, QueenShape } from "./board/queen";
import { paintedPuzzle } from "./board/regions";
import { type Navigation, useNavigation } from "./navigation";
import { remember } from "./storage";
import { LANGUAGES, type Language, TEXTS, TextContext, useText } from "./text";
import { preferredLanguage } from "./text/preference";
import { Select } from "./ui/controls";
import { useUndoKeys } from "./ui/keys";
import { Toast } from "./ui/notice";
import { Count, CountMark } from "./views/count/count";
import type { Counting } from "./views/count/counting";
import { useCounting } from "./views/count/use-counting";
import { NotHere } from "./views/not-here";
import { Play } from "./views/play/play";
import { Solutions } from "./views/solutions/solutions";
import { Watch } from "./views/watch/watch";

const COMPONENTS = { watch: Watch, play: Play, solutions: Solutions, count: Count };

function componentFor(view: View, { puzzle, paint }: Board): (typeof COMPONENTS)[View] {
  const isUseless = paint.length > 0 || (view === "watch" && puzzle.rules !== "classic");
  return view !== "play" && isUseless ? NotHere : COMPONENTS[view];
}

export function Page(): VNode {
  const [language, setLanguage] = useState(preferredLanguage);
  const navigation = useNavigation();
  const { address, message, tell } = navigation;
  const { view, puzzle, moves, paint } = address;
  // The other views go on from the player's queens, except in a region puzzle, which is a game.
  const board = useMemo(() => {
    const painted = paintedPuzzle(paint);
    if (!painted && paint.length > 0) return { ...unplayed(puzzle), paint };
    return unplayed(painted ?? standing(puzzle, puzzle.rules === "regions" ? [] : moves.placed));
  }, [puzzle, moves.placed, paint]);
  const text = TEXTS[language];
  const Shown = componentFor(view, board);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `Ferz · ${text.tagline}`;
  }, [language, text]);
  const counting = useCounting(board.puzzle, Shown === Count);
  useUndoKeys(navigation.undo, navigation.redo);
  const choose = (language: Language): void => {
    remember("language", language);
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
        <Shown
          {...navigation}
          address={view === "play" ? address : { ...address, ...board }}
          counting={counting}
        />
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
