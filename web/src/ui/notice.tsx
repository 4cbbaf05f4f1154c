import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { DownloadError } from "../engine/ferz";
import { type Text, useText } from "../text";
import { IconButton } from "./controls";

/** How long a notice stays when there is nothing to do about it. */
const PASSING_MS = 12_000;

export interface Message {
  title: keyof Text["notices"];
  /** The library's own words, which are English, or a part of what the reader brought. */
  reason?: string;
}

export function messageOf(error: unknown, title: Message["title"] = "failed"): Message {
  if (error instanceof DownloadError) return { title: "notDownloaded" };
  return { title, reason: error instanceof Error ? error.message : String(error) };
}

export function Notice(props: { message: Message; onDismiss?: () => void }): VNode {
  const { message, onDismiss } = props;
  const text = useText();
  return (
    <div class={`notice ${message.title}`} role="alert">
      <p>
        <strong>{text.notices[message.title]}</strong> <span lang="en">{message.reason}</span>
      </p>
      {onDismiss && <IconButton icon="close" label={text.close} onClick={onDismiss} />}
    </div>
  );
}

/** A notice that floats over the page, so that nothing moves when it comes or goes. */
export function Toast({ message, tell }: { message: Message; tell: () => void }): VNode {
  useEffect(() => {
    if (message.title !== "badAddress") return;
    const timer = setTimeout(() => tell(), PASSING_MS);
    return () => clearTimeout(timer);
  }, [message, tell]);
  return (
    <div class="toast">
      <Notice message={message} onDismiss={tell} />
    </div>
  );
}

export function Failure({ error }: { error?: unknown }): VNode | null {
  return error === undefined ? null : (
    <div class="toast">
      <Notice message={messageOf(error)} />
    </div>
  );
}
