import type { ComponentChildren, VNode } from "preact";

import { Icon, type IconName } from "./icon";

interface ButtonProps {
  /** Its classes: `primary`, `quiet`, `round`. */
  kind?: string;
  icon?: IconName;
  /** Its name, where its face does not give one. */
  label?: string;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

/** When disabled it keeps the keyboard's focus, which a `disabled` button would drop. */
export function Button({ kind, icon, label, disabled, onClick, children }: ButtonProps): VNode {
  return (
    <button
      class={kind}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }): VNode {
  return <Button kind="round" {...props} />;
}

interface PickerProps<T> {
  label: string;
  options: readonly T[];
  nameOf: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

/** A row of buttons, one of which is down. */
export function Choice<T>({ label, options, nameOf, value, onChange }: PickerProps<T>): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map((option, index) => (
        <button
          key={index}
          aria-pressed={option === value}
          onClick={option === value ? undefined : () => onChange(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}

export function Select<T>({ label, options, nameOf, value, onChange }: PickerProps<T>): VNode {
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
    >
      {options.map((option, index) => (
        <option key={index} value={String(option)}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Checkbox({ label, value, onChange }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
