import type { VNode } from "preact";

import { type Text, useText } from "../text";
import { IconButton } from "./controls";

export interface Message {
  title: keyof Text["notices"];
  /** The library's own words, which are English. */
  reason?: string;
}

export function Notice({
  message,
  onDismiss,
}: {
  message: Message;
  onDismiss?: () => void;
}): VNode {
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

export function Failure({ reason }: { reason?: string }): VNode | null {
  return reason === undefined ? null : <Notice message={{ title: "failed", reason }} />;
}
