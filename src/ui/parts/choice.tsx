import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface ChoiceProps<Value> {
  label: string;
  /** Shows the label too, where the options alone could mislead. */
  captioned?: boolean;
  options: readonly Value[];
  value: Value;
  name(option: Value): string;
  onChange(option: Value): void;
}

/** A row of radio buttons that looks like one switch. */
export function Choice<Value>({ label, captioned, options, value, name, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {captioned && <p class="label">{label}</p>}
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>{name(option)}</span>
        </label>
      ))}
    </div>
  );
}
